; What the Warden can do, written from the rulebook. Each action takes it one turn.
; Plain STRIPS has no "not", so a barrier is either (open ...) or (shut ...).
(define (domain warden)
  (:requirements :strips :typing)
  (:types room barrier key lever - object)
  (:predicates
    ; The map, which never changes.
    (corridor ?from - room ?to - room)
    (spans ?barrier - barrier ?from - room ?to - room)
    (fits ?key - key ?barrier - barrier)
    (works ?lever - lever ?barrier - barrier ?room - room)
    (cover ?room - room)
    (bypassed ?barrier - barrier)
    (belongs ?key - key ?room - room)
    (swings ?barrier - barrier)
    ; The position.
    (at-warden ?room - room)
    (open ?barrier - barrier)
    (shut ?barrier - barrier)
    (lies ?key - key ?room - room)
    (holding ?key - key)
    (looked ?room - room)
    (searched ?room - room))

  ; Walk a passage that nothing bars.
  (:action move
    :parameters (?from - room ?to - room)
    :precondition (and (at-warden ?from) (corridor ?from ?to))
    :effect (and (at-warden ?to) (not (at-warden ?from))))

  ; Walk through a door or a portcullis that stands open.
  (:action pass
    :parameters (?barrier - barrier ?from - room ?to - room)
    :precondition (and (at-warden ?from) (spans ?barrier ?from ?to) (open ?barrier))
    :effect (and (at-warden ?to) (not (at-warden ?from))))

  ; Pick up a key. The Warden has no use for anything else.
  (:action fetch
    :parameters (?key - key ?room - room)
    :precondition (and (at-warden ?room) (lies ?key ?room))
    :effect (and (holding ?key) (not (lies ?key ?room))))

  ; Open a door from either side. The key stays in its hand.
  (:action unlock
    :parameters (?barrier - barrier ?key - key ?from - room ?to - room)
    :precondition (and (at-warden ?from) (spans ?barrier ?from ?to) (holding ?key) (fits ?key ?barrier) (shut ?barrier))
    :effect (and (open ?barrier) (not (shut ?barrier))))

  ; Raise a portcullis. Only the player's pull can drop one.
  (:action pull
    :parameters (?lever - lever ?barrier - barrier ?room - room)
    :precondition (and (at-warden ?room) (works ?lever ?barrier ?room) (shut ?barrier))
    :effect (and (open ?barrier) (not (shut ?barrier))))

  ; See that nobody stands in a room. This alone takes no turn.
  (:action look
    :parameters (?room - room)
    :precondition (and (at-warden ?room))
    :effect (and (looked ?room)))

  ; Turn out a room's hiding place.
  (:action search
    :parameters (?room - room)
    :precondition (and (at-warden ?room) (cover ?room))
    :effect (and (searched ?room)))

  ; Shut a door, so that whoever wants it must stop and make a noise.
  (:action close_door
    :parameters (?barrier - barrier ?from - room ?to - room)
    :precondition (and (at-warden ?from) (spans ?barrier ?from ?to) (swings ?barrier) (open ?barrier))
    :effect (and (shut ?barrier) (not (open ?barrier))))

  ; Drop a portcullis that there is a way round.
  (:action lower
    :parameters (?lever - lever ?barrier - barrier ?room - room)
    :precondition (and (at-warden ?room) (works ?lever ?barrier ?room) (bypassed ?barrier) (open ?barrier))
    :effect (and (shut ?barrier) (not (open ?barrier))))

  ; Return a treasure, which it fetches as it does a key.
  (:action put_back
    :parameters (?key - key ?room - room)
    :precondition (and (at-warden ?room) (belongs ?key ?room) (holding ?key))
    :effect (and (lies ?key ?room) (not (holding ?key))))

  ; Open a door that has no lock.
  (:action open_door
    :parameters (?barrier - barrier ?from - room ?to - room)
    :precondition (and (at-warden ?from) (spans ?barrier ?from ?to) (swings ?barrier) (shut ?barrier))
    :effect (and (open ?barrier) (not (shut ?barrier)))))
