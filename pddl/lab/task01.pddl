; 4 rooms; 1 exit to seal.
(define (problem rounds-01)
  (:domain warden-rounds)
  (:objects
    a1 a2 b1 b2 - room
    onyx - stone)
  (:init
    (corridor a1 a2) (corridor a2 a1) (corridor a2 b2) (corridor b2 a2)
    (corridor b1 b2) (corridor b2 b1)
    (lies onyx b2)
    (way-out a2)
    (at b1) (hand-free))
  (:goal (and (sealed a2) (at b1))))
