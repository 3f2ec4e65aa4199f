"""A deed's card, and buying, auctioning and dealing deeds."""
