"""Questions put to a campaign. They record nothing."""
