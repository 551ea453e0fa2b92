:- module(retelling,
          [ retold/3                    % +Session, +Events0, -Events
          ]).
:- use_module(library(lists), [selectchk/4]).
:- use_module(record).
:- use_module(timeline, [moment_at/3, timeline_depth/3, visited_before/2]).

/** <module> What the player has heard before is told more briefly
*/

%!  retold(+Session, +Events0:list, -Events:list) is det.
%
%   Events0 led to the present of Session. A chamber introduces itself once, and
%   so does a room after `brief`.

retold(Session, Events0, Events) :-
    (   memberchk(entered(Chamber), Events0),
        entered_before(Session, Chamber)
    ->  selectchk(entered(Chamber), Events0, reentered(Chamber), Events)
    ;   \+ session_wordiness(Session, verbose),
        selectchk(arrived(Room), Events0, glanced(Room), Brief),
        session_timeline(Session, Timeline),
        ( session_wordiness(Session, superbrief) ; visited_before(Timeline, Room) )
    ->  Events = Brief
    ;   Events = Events0
    ).

entered_before(Session, Chamber) :-
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, _),
    Before is Now - 1,
    between(1, Before, Back),
    Depth is Now - Back,
    moment_at(Timeline, Depth, moment(enter(Chamber), _, _, _)).
