; 8 rooms, 1 locked door, a lever, 1 chute; 2 exits to seal.
(define (problem rounds-05)
  (:domain warden-rounds)
  (:objects
    a1 a2 b1 b2 c1 c2 d1 d2 - room
    iron-door - door
    iron-key - key
    sun-grate moon-grate - grate
    onyx jade - stone)
  (:init
    (corridor a1 a2) (corridor a2 a1) (corridor a2 b2) (corridor b2 a2)
    (corridor b1 c1) (corridor c1 b1) (corridor c1 c2) (corridor c2 c1)
    (corridor d1 d2) (corridor d2 d1)
    (spans iron-door c1 d1) (spans iron-door d1 c1) (shut iron-door)
    (fits iron-key iron-door) (lies iron-key c1)
    (spans sun-grate a1 b1) (spans sun-grate b1 a1) (shut sun-grate)
    (spans moon-grate b1 b2) (spans moon-grate b2 b1) (clear moon-grate)
    (lever a2 sun-grate moon-grate) (lever a2 moon-grate sun-grate)
    (chute c2 b2)
    (lies onyx d2) (lies jade a1)
    (way-out b1) (way-out d1)
    (at c2) (hand-free))
  (:goal (and (sealed b1) (sealed d1) (at c2))))
