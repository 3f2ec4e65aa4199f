"""The plain sheet, the sheets that ask one question, and the flow that sees an action through."""
