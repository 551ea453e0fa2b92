; 6 rooms, 1 locked door, 1 chute; 2 exits to seal.
(define (problem rounds-04)
  (:domain warden-rounds)
  (:objects
    a1 a2 b1 b2 c1 c2 - room
    iron-door - door
    iron-key - key
    onyx jade - stone)
  (:init
    (corridor a1 a2) (corridor a2 a1) (corridor b1 c1) (corridor c1 b1)
    (corridor b2 c2) (corridor c2 b2) (corridor c1 c2) (corridor c2 c1)
    (spans iron-door a1 b1) (spans iron-door b1 a1) (shut iron-door)
    (fits iron-key iron-door) (lies iron-key b1)
    (chute b2 b1)
    (lies onyx c2) (lies jade a2)
    (way-out a1) (way-out c1)
    (at b2) (hand-free))
  (:goal (and (sealed a1) (sealed c1) (at b2))))
