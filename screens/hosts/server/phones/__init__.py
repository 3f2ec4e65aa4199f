"""The players' phones and the display. They look and ask; nothing here ever posts."""
