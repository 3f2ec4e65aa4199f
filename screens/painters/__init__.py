"""The painters. Each shows a view and passes taps on. They know no sheet."""
