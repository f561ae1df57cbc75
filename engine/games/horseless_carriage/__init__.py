"""Horseless Carriage, by Splotter Spellen, with the automa by Alex."""
