"""What may happen on the automa’s side of the table."""
