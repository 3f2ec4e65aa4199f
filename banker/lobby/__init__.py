"""The players' phones, as logic: their seats and their requests. Nothing here ever posts."""
