odds-same-side = { $piece } et { $target } sont du même camp.
odds-too-many = Cette attaque a plus de { $limit } déroulements : trop pour les compter exactement.
