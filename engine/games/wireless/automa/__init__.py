"""The automa: a file for each decision of its rule sheet."""
