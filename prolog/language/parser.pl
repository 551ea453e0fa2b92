:- module(parser,
          [ words_intent/2,             % +Words, -Intent
            takes_a_name/1,             % ?Verb
            grammar_word/1,             % -Word
            direction_word/2            % ?Word, ?Direction
          ]).
:- use_module(library(dcg/basics), [eos//0, remainder//1, string//1]).
:- use_module(library(lists), [member/2]).

/** <module> English, as a grammar

Pure. Synonyms end here. Nouns stay as words, for nouns.pl to resolve.

    ?- words_intent([pick, the, candle, up], Intent).
    Intent = verb(take, [the, candle]).
*/

%!  words_intent(+Words:list, -Intent) is semidet.
%
%   Intent is do(Command), verb(Verb, Noun), or named(Verb, Word) for a Verb
%   whose argument is whatever was typed after Word.

words_intent(Words, Intent) :-
    intent(Intent, Words, []),
    !.

intent(do(go(Direction))) -->
    ( [] | going ), heading(Direction), ( [] | the, way ).
intent(do(Command)) -->
    command(Command).
intent(do(Command)) -->
    [Word, Value], { setting(Word, Value, Command) }.
intent(named(Verb, Word)) -->
    [Word], { naming(Word, Verb) }, remainder(_).
intent(do(look(Direction))) -->
    looking, heading(Direction).
intent(verb(Verb, Noun)) -->
    [Word], string(Noun), [Particle], { Noun \== [], phrase(verb(Verb), [Word, Particle]) }, eos.
intent(verb(Verb, Noun)) -->
    verb(Verb), remainder(Noun).

the --> [] | [the].

heading(Direction) -->
    ( [] | [to], the ),
    (   [Word], { direction_word(Word, Direction) }
    |   [First, Second],
        { atom(First), atom(Second),
          atom_concat(First, Second, Direction),
          memberchk(Direction, [northeast, northwest, southeast, southwest])
        }
    ).

%!  direction_word(?Word, ?Direction) is nondet.
%
%   Word means Direction.

direction_word(north, north).           direction_word(n, north).
direction_word(east, east).             direction_word(e, east).
direction_word(south, south).           direction_word(s, south).
direction_word(west, west).             direction_word(w, west).
direction_word(northeast, northeast).   direction_word(ne, northeast).
direction_word(northwest, northwest).   direction_word(nw, northwest).
direction_word(southeast, southeast).   direction_word(se, southeast).
direction_word(southwest, southwest).   direction_word(sw, southwest).
direction_word(up, up).                 direction_word(u, up).
direction_word(down, down).             direction_word(d, down).
direction_word(upstairs, up).           direction_word(ascend, up).
direction_word(downstairs, down).       direction_word(descend, down).

going   --> [go] | [walk] | [run] | [head] | [move] | [climb] | [travel] | [return] | [flee]
          | [crawl].
way     --> [stairs] | [stair] | [steps] | [ladder] | [chute] | [passage] | [door] | [trapdoor].
looking --> [look] | [l] | [peer] | [listen].

command(wait)           --> [wait] | [z] | [rest] | [stay] | [do, nothing].
command(perform_ritual) --> ( [] | [perform] | [do] | [begin] | [start] | [cast] | [complete] ),
                            the, ( [ritual] | [rite] ).
command(look)           --> [look] | [l] | [where, am, i] | [look, around]
                          | ( [look] | [look, at] | [examine] | [x] | [search] ), the, [room].
command(inventory)      --> [inventory] | [i] | [inv] | [items] | [take, inventory]
                          | [what, am, i, carrying] | ( [check] | [show] ), [inventory].
command(exits)          --> [exits] | [ways] | [directions].
command(map)            --> [map] | [m] | ( [show] | [draw] ), the, [map].
command(status)         --> [status] | [score] | [health] | [time] | [turns] | [diagnose].
command(listen)         --> [listen] | [where, is], the, [warden].
command(back)           --> ( [] | going ), [back] | [retreat].
command(leave)          --> [leave] | [exit] | [out] | [go, out] | [get, out]
                          | [leave], the, [chamber].
command(reset)          --> [reset].
command(undo(1))        --> [undo] | [take, back] | [undo, that] | [undo], the, [last, move].
command(redo(1))        --> [redo].
command(restart)        --> [restart] | [new, game] | [start, over] | [start, again].
command(saves)          --> [saves] | ( [list] | [show] ), [saves].
command(transcript_off) --> ( [transcript] | [script] ), [off] | [unscript].
command(hint)           --> [hint] | [hints] | ( [] | [i, am] | [i, m] ), [stuck]
                          | [give, me, a, hint] | [what, now]
                          | [what], ( [do] | [should] ), [i, do].
command(help)           --> [help] | [h] | [commands] | [instructions] | [about] | [verbs].
command(plan)           --> [plan] | [show], the, [plan].
command(pddl)           --> [pddl].
command(reveal(true))   --> [reveal] | [reveal, on].
command(reveal(false))  --> [reveal, off].
command(quit)           --> [quit] | [q] | [halt] | [bye] | ( [quit] | [exit] ), the, [game].
command(again)          --> [again] | [g] | [repeat].
command(yes)            --> [yes] | [y].
command(no)             --> [no].
command(idle(Whim))     --> [Whim], { member(Whim, [dig, hide, jump, pray, shout, sing, sleep,
                                                    smell, swim, think, xyzzy]) }.

setting(undo, Count, undo(Count)) :- integer(Count), Count > 0.
setting(redo, Count, redo(Count)) :- integer(Count), Count > 0.
setting(help, _, help).
setting(planner, Name, planner(Name)).
setting(heuristic, Name, heuristic(Name)).

naming(save, save).
naming(restore, restore).
naming(load, restore).
naming(transcript, transcript).
naming(script, transcript).

%!  takes_a_name(?Verb) is nondet.
%
%   What follows Verb is a name of the player's own, not English.

takes_a_name(Verb) :-
    naming(Verb, _).

% Where one verb begins another, the longer comes first.
verb(examine) --> ( [look] | [l] ), ( [at] | [in] | [inside] | [into] | [under] | [behind] )
                | [examine] | [x] | [inspect] | [study] | [check] | [describe] | [touch] | [feel]
                | [what, is] | [who, is] | [look] | [l].
verb(search)  --> [search].
verb(wear)    --> [wear] | [put, on] | [wield] | [equip] | [hold].
verb(drop)    --> [drop] | [put, down] | [set, down] | [discard] | [throw, away] | [throw]
                | [leave] | [take, off] | [remove].
verb(place)   --> [put] | [place] | [insert] | [give] | [offer] | [hang] | [tie].
verb(take)    --> [pick, up] | [take, up] | [take] | [get] | [grab] | [carry] | [collect]
                | [steal] | [fetch] | [pickup].
verb(read)    --> [read].
verb(unlock)  --> [unlock].
verb(open)    --> [open] | [raise] | [lift].
verb(lock)    --> [lock] | [close] | [shut] | [lower].
verb(pull)    --> [pull] | [push] | [turn] | [press] | [yank] | [flip].
verb(consume) --> [drink] | [eat] | [quaff] | [swallow].
verb(use)     --> [use] | [apply] | [light] | [ring] | [swing] | [heal], ( [with] | [] ).
verb(attack)  --> [attack] | [hit] | [strike] | [fight] | [kill] | [stun] | [break] | [smash]
                | [kick] | [cut].
verb(fiddle)  --> [knock], ( [on] | [at] | [] ) | [listen, to] | [smell] | [taste] | [rub] | [wave]
                | [shake] | [burn] | [melt] | [kiss] | [dig].
verb(talk)    --> ( [talk] | [speak] ), ( [to] | [with] | [] ) | [ask] | [greet].
verb(enter)   --> [enter] | [play] | [join]
                | [sit], ( [down] | [] ), ( [at] | [on] | [in] | [with] | [] )
                | ( going | [step] ), ( [into] | [inside] | [in] | [through] ).
verb(travel)  --> going, ( [back, to] | [to] | [toward] | [towards] | [away] | [] ) | [goto].
verb(oops)    --> [oops] | [o].

%!  grammar_word(-Word) is multi.
%
%   Word is in the grammar. The commonest come first, as the likeliest meant.

grammar_word(Word) :-
    member(Word, [take, look, go, drop]).
grammar_word(Word) :-
    direction_word(Word, _).
grammar_word(Word) :-
    ( phrase(command(_), Words) ; phrase(verb(_), Words) ),
    member(Word, Words).
grammar_word(Word) :-
    ( naming(Word, _) ; member(Word, [planner, heuristic]) ).
