(define (problem warden-route)
  (:domain warden)
  (:objects
    {objects})
  (:init
    {map}
    ; This turn
    {position})
  (:goal {goal}))
