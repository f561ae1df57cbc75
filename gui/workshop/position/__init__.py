"""The position beside the sheet, under the published rules and under the changed ones."""
