"""What games are built from: their contract, advice, deal numbers and files."""
