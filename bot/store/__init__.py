"""The schema and its queries. All SQL is here."""
