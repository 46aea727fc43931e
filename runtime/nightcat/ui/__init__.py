"""What is shown over the game. It says what, as the records of `backend`, and never how."""
