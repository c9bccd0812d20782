"""The strategy pages of the pile games. Their players and the reasons for advice share rules."""
