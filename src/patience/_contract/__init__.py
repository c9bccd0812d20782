"""What a game is: its rules, its layout, its goal and the advice that it gives."""
