"""Everything but Qt: rules, automas, boards and saved games."""
