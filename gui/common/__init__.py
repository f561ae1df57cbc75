"""What every part of the interface may use. It imports no other part."""
