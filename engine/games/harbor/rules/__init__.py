"""The referee: it knows the automa’s side of the table, and little of the humans’."""
