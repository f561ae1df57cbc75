"""What all games share: seats, moves, chance, reasons and history."""
