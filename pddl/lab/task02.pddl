; 6 rooms, 1 locked door; 1 exit to seal.
(define (problem rounds-02)
  (:domain warden-rounds)
  (:objects
    a1 a2 b1 b2 c1 c2 - room
    iron-door - door
    iron-key - key
    onyx - stone)
  (:init
    (corridor a1 b1) (corridor b1 a1) (corridor a2 b2) (corridor b2 a2)
    (corridor b1 c1) (corridor c1 b1) (corridor b2 c2) (corridor c2 b2)
    (corridor c1 c2) (corridor c2 c1)
    (spans iron-door a1 a2) (spans iron-door a2 a1) (shut iron-door)
    (fits iron-key iron-door) (lies iron-key c2)
    (lies onyx a2)
    (way-out a1)
    (at c1) (hand-free))
  (:goal (and (sealed a1) (at c1))))
