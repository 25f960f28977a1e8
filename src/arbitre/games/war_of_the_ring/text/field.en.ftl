## What is asked

ask-first = { $side } chooses who has the initiative.
ask-occupied = In which of these places is the centre of { $piece }? { $places }; or 0, for none.
feature = { $name ->
        [none] terrain { $number }
       *[other] { $name } ({ $number })
    }

## Help

help-first = Give the initiative to a side, when an ability lets you choose.

## Words

word-first = gives the initiative to
