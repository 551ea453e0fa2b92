:- module(timeline,
          [ new_timeline/2,             % +State, -Timeline
            advance/3,                  % +Moment, +Timeline0, -Timeline
            seek/3,                     % +Depth, +Timeline0, -Timeline
            rewind/3,                   % +State, +Timeline0, -Timeline
            timeline_depth/3,           % +Timeline, -Now, -Last
            take_changes/3,             % +Timeline0, -Kept, -Timeline
            moment_at/3,                % +Timeline, +Depth, -Moment
            visited/2,                  % +Timeline, ?Room
            fork_timeline/2,            % +Timeline, -Twin
            visited_before/2,           % +Timeline, +Room
            release_timeline/1          % +Timeline
          ]).
:- use_module('../warden/mind', [make_mind/2]).
:- use_module('../model/state', [state_room/2]).
:- use_module('../support/pages').

/** <module> The history of a game

A row of moments, moment(Command, Answer, State, Mind), and a finger on the
present one. Undo and redo only move the finger.

The row is kept in pages, not a list, because a live game is copied in and
out of shared storage for every command, and that must not cost more as the
game grows. The price: advance/3 overwrites what had been undone, so use only
the newest Timeline.
*/

%!  new_timeline(+State, -Timeline) is det.
%
%   Timeline begins at State.

new_timeline(State, Timeline) :-
    new_pages(Row),
    rewind(State, timeline(Row, _, _, _), Timeline).

%!  advance(+Moment, +Timeline0, -Timeline) is det.
%
%   Moment is the new present, and nothing is left to redo.

advance(Moment, timeline(Row, Before, _, Kept0), timeline(Row, Now, Now, Kept)) :-
    Now is Before + 1,
    Kept is min(Kept0, Before),
    Moment = moment(_, _, State, _),
    state_room(State, Room),
    (   visited(timeline(Row, Before, Before, _), Room)
    ->  true
    ;   put_paged([first_visits, Room], Row, Now)
    ),
    numbered_path(Now, Path),
    put_paged(Path, Row, Moment).

%!  seek(+Depth, +Timeline0, -Timeline) is semidet.
%
%   The present is the moment after Depth commands, if there is one.

seek(Depth, timeline(Row, _, Last, Kept), timeline(Row, Depth, Last, Kept)) :-
    between(0, Last, Depth).

%!  rewind(+State, +Timeline0, -Timeline) is det.
%
%   Timeline begins at State, in the memory of Timeline0.

rewind(State, timeline(Row, _, _, _), Timeline) :-
    make_mind([], Mind),
    advance(moment(none, none, State, Mind), timeline(Row, -1, -1, -1), Timeline).

%!  timeline_depth(+Timeline, -Now, -Last) is det.
%
%   Now commands can be undone, and Last - Now redone.

timeline_depth(timeline(_, Now, Last, _), Now, Last).

%!  take_changes(+Timeline0, -Kept, -Timeline) is det.
%
%   The moments up to number Kept are as they were when changes were last
%   taken. Kept is -1 if even the opening is new.

take_changes(timeline(Row, Now, Last, Kept), Kept, timeline(Row, Now, Last, Last)).

%!  moment_at(+Timeline, +Depth, -Moment) is det.
%
%   Moment followed the command numbered Depth; 0 is the opening.

moment_at(timeline(Row, _, _, _), Depth, Moment) :-
    numbered_path(Depth, Path),
    paged(Path, Row, Moment).

%!  visited(+Timeline, ?Room) is nondet.
%
%   The player has been in Room, up to the present. Enumerates in no fixed order.

visited(Timeline, Room) :-
    Timeline = timeline(Row, Now, _, _),
    (   nonvar(Room)
    ->  paged([first_visits, Room], Row, Depth)
    ;   paged_member([first_visits], Row, Room, Depth)
    ),
    Depth =< Now,
    moment_at(Timeline, Depth, moment(_, _, State, _)),     % or it was undone and overwritten
    state_room(State, Room).

%!  fork_timeline(+Timeline, -Twin) is det.
%
%   Twin has the same history, and goes its own way.

fork_timeline(timeline(Row, Now, Last, Kept), timeline(Copy, Now, Last, Kept)) :-
    fork_pages(Row, Copy).

%!  visited_before(+Timeline, +Room) is semidet.
%
%   The player had been in Room before the present moment.

visited_before(timeline(Row, Now, Last, Kept), Room) :-
    Before is Now - 1,
    visited(timeline(Row, Before, Last, Kept), Room).

%!  release_timeline(+Timeline) is det.
%
%   Free its memory now, instead of at the next atom garbage collection.

release_timeline(timeline(Row, _, _, _)) :-
    release_pages(Row).
