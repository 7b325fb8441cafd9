"""`serve`: the GM's page and the players' page. They run typed lines and show views, and decide nothing."""
