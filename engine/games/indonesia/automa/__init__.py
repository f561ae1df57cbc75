"""The automa “Local Competition”, designed by Alex; a file for each decision."""
