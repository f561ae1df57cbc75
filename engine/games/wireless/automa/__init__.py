"""The automa’s decisions."""
