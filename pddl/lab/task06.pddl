; 9 rooms, 1 locked door, a lever, 1 chute; 2 exits to seal.
(define (problem rounds-06)
  (:domain warden-rounds)
  (:objects
    a1 a2 a3 b1 b2 b3 c1 c2 c3 - room
    iron-door - door
    iron-key - key
    sun-grate moon-grate - grate
    onyx jade - stone)
  (:init
    (corridor a1 a2) (corridor a2 a1) (corridor a2 a3) (corridor a3 a2)
    (corridor a3 b3) (corridor b3 a3) (corridor b1 c1) (corridor c1 b1)
    (corridor b2 b3) (corridor b3 b2) (corridor c2 c3) (corridor c3 c2)
    (spans iron-door a2 b2) (spans iron-door b2 a2) (shut iron-door)
    (fits iron-key iron-door) (lies iron-key b2)
    (spans sun-grate b3 c3) (spans sun-grate c3 b3) (shut sun-grate)
    (spans moon-grate b1 b2) (spans moon-grate b2 b1) (clear moon-grate)
    (lever a3 sun-grate moon-grate) (lever a3 moon-grate sun-grate)
    (chute c2 b2)
    (lies onyx a1) (lies jade b3)
    (way-out a2) (way-out c3)
    (at c2) (hand-free))
  (:goal (and (sealed a2) (sealed c3) (at c2))))
