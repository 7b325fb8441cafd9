"""`play`, and what Tab offers there and in bash, zsh and fish."""
