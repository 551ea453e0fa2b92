; 6 rooms, 1 locked door, a lever, 1 chute; 1 exit to seal.
(define (problem rounds-03)
  (:domain warden-rounds)
  (:objects
    a1 a2 b1 b2 c1 c2 - room
    iron-door - door
    iron-key - key
    sun-grate moon-grate - grate
    onyx - stone)
  (:init
    (corridor b1 c1) (corridor c1 b1) (corridor b2 c2) (corridor c2 b2)
    (spans iron-door a2 b2) (spans iron-door b2 a2) (shut iron-door)
    (fits iron-key iron-door) (lies iron-key b1)
    (spans sun-grate b1 b2) (spans sun-grate b2 b1) (shut sun-grate)
    (spans moon-grate a1 b1) (spans moon-grate b1 a1) (clear moon-grate)
    (lever c1 sun-grate moon-grate) (lever c1 moon-grate sun-grate)
    (chute c2 c1)
    (lies onyx a1)
    (way-out a2)
    (at c2) (hand-free))
  (:goal (and (sealed a2) (at c2))))
