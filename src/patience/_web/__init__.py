"""The table in a browser. The page draws views and sends commands; its routes are private."""
