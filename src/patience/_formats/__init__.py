"""What users type and save: deal numbers, deck files and game records."""
