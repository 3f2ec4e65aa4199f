"""`banker serve`: the web server, and one app process for each Banker tab."""
