"""Twenty made-up players, with the kinds of name that strain a layout."""

CROWD = (
    *("Ana", "Ben", "Chloé", "Dev", "Emi", "Finn", "さくら", "Maximiliana Wolkenstein!"),
    *("ليلى", "Jo 🎉", "Kwame", "Людмила", "Mo", "Nia", "Oskar", "Priya"),
    *("Quinn", "Rafael", "Søren", "Tuyết"),
)
