"""The app behind the Banker's page, which the server and the site both run."""
