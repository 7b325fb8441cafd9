"""`serve`: the GM's page, the players' and the seats. They run typed lines and show views, and decide nothing."""
