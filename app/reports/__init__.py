"""Reports of a roll or a lot: PDF, ticket, CSV and XLSX."""
