## Might

might-points = { $points } Might

ask-surcharge = { $piece } must spend { $points } more Might, or lose what it is paying for.
surcharge = It will cost { $piece } { $points } more Might.
might-free = { $piece } spends { might-points } without touching its store.
might-wasted = { $piece }’s effort comes to nothing, and any Might spent on it is lost.
