"""The automa workshop: a rule sheet as an editor, beside a position to try it on."""
