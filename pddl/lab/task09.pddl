; 12 rooms, 1 locked door, a lever, 2 chutes; 3 exits to seal.
(define (problem rounds-09)
  (:domain warden-rounds)
  (:objects
    a1 a2 a3 b1 b2 b3 c1 c2 c3 d1 d2 d3 - room
    iron-door - door
    iron-key - key
    sun-grate moon-grate - grate
    onyx jade amber - stone)
  (:init
    (corridor a1 a2) (corridor a2 a1) (corridor a1 b1) (corridor b1 a1)
    (corridor a2 a3) (corridor a3 a2) (corridor a2 b2) (corridor b2 a2)
    (corridor a3 b3) (corridor b3 a3) (corridor b1 c1) (corridor c1 b1)
    (corridor c2 c3) (corridor c3 c2) (corridor d1 d2) (corridor d2 d1)
    (corridor d2 d3) (corridor d3 d2)
    (spans iron-door c1 d1) (spans iron-door d1 c1) (shut iron-door)
    (fits iron-key iron-door) (lies iron-key d3)
    (spans sun-grate c1 c2) (spans sun-grate c2 c1) (shut sun-grate)
    (spans moon-grate b1 b2) (spans moon-grate b2 b1) (clear moon-grate)
    (lever a2 sun-grate moon-grate) (lever a2 moon-grate sun-grate)
    (chute c3 d3)
    (chute b3 b2)
    (lies onyx b3) (lies jade d1) (lies amber b1)
    (way-out a3) (way-out c2) (way-out d2)
    (at c1) (hand-free))
  (:goal (and (sealed a3) (sealed c2) (sealed d2) (at c1))))
