:- module(parser,
          [ words_intent/2,             % +Words, -Intent
            is_short/1,                 % +Words
            takes_a_name/1,             % ?Verb
            grammar_word/1,             % -Word
            direction_word/2,           % ?Word, ?Direction
            count_word/2,               % +Word, -Number
            preposition//1,             % -Preposition
            second_noun/4               % +Words, -First, -Preposition, -Second
          ]).
:- use_module(library(dcg/basics), [eos//0, remainder//1, string//1]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../model/book', []).
:- use_module('../rulebook', [is_action/1]).

/** <module> English, as a grammar

Pure. The mechanics bring their own verbs, and this file the commands about the
game itself. Synonyms end here. Nouns stay as words, for nouns.pl to resolve.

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
    ( [] | going ), ( [] | [further] | [back] ), heading(Direction), ( [] | the, way ).
intent(do(go(Direction))) -->
    ( [leave] | [exit] | [get] ), heading(Direction), eos, { \+ memberchk(Direction, [up, down]) }.
intent(do(Command)) -->
    known(command(Command)).
intent(do(Command)) -->
    [Word, Value], { setting(Word, Value, Command) }.
intent(named(Verb, Word)) -->
    [Word], { naming(Word, Verb) }, remainder(_).
intent(do(listen)) -->
    [listen], ( [] | [to] ), heading(_).
intent(do(look(Direction))) -->
    looking, ( [] | [toward], the ), heading(Direction).
intent(Intent) -->
    known(verb(Verb)), { book:aimed(Verb, Nouns) },
    (   { Nouns == 0, Command =.. [Verb, Direction], Intent = do(Command) }
    ;   { Nouns == 1, Intent = verb(toward(Verb, Direction), [Word|Words]) }, [Word], string(Words)
    ),
    heading(Direction), eos.
intent(do(wait(Turns))) -->
    ( [wait] | [z] ), ( [] | [for] ), [Word], { count_word(Word, Turns) },
    ( [] | [turn] | [turns] | [moves] ).
intent(do(refused(how_long))) -->
    [wait], ( [for] | [until] | [till] ), [_], remainder(_).
intent(verb(Verb, Noun)) -->
    [Word], { inverted(Word, Lead, Link, Verb) }, lead(Lead), [First], string(Topic), [Link], remainder([Who|Name]),
    { \+ memberchk(First, [at, in, on, to, with]), append([Who|Name], [about, First|Topic], Noun) }.
intent(verb(Verb, Noun)) -->
    [Word], string(Noun), [Particle], eos,
    { \+ memberchk(Noun, [[], [a]]), wording(Word, [Particle], [], verb(Verb)) }.
intent(verb(Verb, Noun)) -->
    known(verb(Verb)), remainder(Noun).
intent(do(idle(curse))) -->             % not among the wordings, so never a guess at a typo
    [Word], remainder(_),
    { memberchk(Word, [bother, curse, curses, damn, darn, drat, fuck, shit, sod, swear]) }.

% In `say hello to the cook`, the subject comes before the thing.
inverted(Word, [], Link, talk) :-
    memberchk(Word, [answer, say, scream, shout, speak, whisper, yell]),
    member(Link, [to, at, into]).
inverted(write, [], Link, write_on) :- member(Link, [in, on]).
inverted(look, [up], in, read).
inverted(read, [about], in, read).

lead([]) --> [].
lead([Word]) --> [Word].

%!  is_short(+Words:list) is semidet.
%
%   Words are few enough to try every way of cutting them.

is_short(Words) :-
    length(Words, Length),
    Length =< 40.

%!  count_word(+Word, -Number:integer) is semidet.
%
%   Word is Number, in figures or in letters.

count_word(Word, Number) :-
    (   integer(Word)
    ->  Number = Word
    ;   once(nth1(Number, [one, two, three, four, five, six, seven, eight, nine, ten,
                           eleven, twelve
                         ], Word))
    ).

known(Meaning, [Word|Words], Rest) :-
    wording(Word, Words, Rest, Meaning).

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
looking --> [look] | [l] | [peer] | [x] | [examine].

command(look)           --> [look] | [l] | [where, am, i] | [look], ( [around] | [round] | [about] )
                          | ( [look] | [look, at] | [examine] | [x] | [search] ), the, [room].
command(inventory)      --> [inventory] | [i] | [inv] | [items] | [objects]
                          | ( [take] | [get] ), [inventory]
                          | [what, am, i, carrying] | ( [check] | [show] ), [inventory].
command(examine(me))    --> [who, am, i].
command(exits)          --> [exits] | [ways] | [directions] | ( [list] | [x] ), the, [exits].
command(map)            --> [map] | [m] | [places] | ( [show] | [draw] ), the, [map].
command(status)         --> [status] | [health] | [time] | [turns] | [diagnose].
command(listen)         --> [listen] | [where, is], the, [warden].
command(back)           --> ( [] | going ), [back] | [retreat].
command(leave)          --> [leave] | [exit] | [out] | [go, out] | ( [get] | [jump] | [climb] ), [out]
                          | ( [leave] | [exit] ), the, ( [chamber] | [room] ).
command(reset)          --> [reset].
command(undo(1))        --> [undo] | [take, back] | [undo, that] | [undo], the, [last, move].
command(redo(1))        --> [redo].
command(restart)        --> [restart] | [new, game] | [start, over] | [start, again].
command(saves)          --> [saves] | ( [list] | [show] ), [saves].
command(transcript_off) --> ( [transcript] | [script] ), [off] | [unscript] | [noscript].
command(wordiness(verbose)) --> [verbose] | [superverbose] | [long].
command(wordiness(brief)) --> [brief] | [normal].
command(wordiness(superbrief)) --> [superbrief] | [short].
command(hint)           --> [hint] | [hints] | ( [] | [i, am] | [i, m] ), [stuck]
                          | [give, me, a, hint] | [what, now]
                          | [what], ( [do] | [should] ), [i, do].
command(help)           --> [help] | [h] | [commands] | [instructions] | [verbs].
command(about)          --> [about] | [credits] | [version] | [info] | [banner].
command(plan)           --> [plan] | [show], the, [plan].
command(replay)         --> [replay].
command(pddl)           --> [pddl].
command(reveal(true))   --> [reveal] | [reveal, on].
command(reveal(false))  --> [reveal, off].
command(quit)           --> [quit] | [q] | [halt] | [bye] | ( [quit] | [exit] ), the, [game].
command(again)          --> [again] | [g] | [repeat].
command(yes)            --> [yes] | [y].
command(no)             --> [no] | [neither] | [none] | [never, mind] | [nevermind] | [cancel].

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

verb(enter)  --> ( going | [step] ), ( [into] | [inside] | [in] | [through] ) | [in] | [inside].
verb(travel) --> going, ( [back, to] | [to] | [toward] | [towards] | [away] | [] ) | [goto]
               | [approach] | [stand], ( [at] | [by] | [beside] | [before] | [behind] | [near] | [under] ).
verb(oops)   --> [oops] | [o].

%!  second_noun(+Words, -First:list, -Preposition, -Second:list) is nondet.
%
%   Words are First, a Preposition and Second. Either noun may be empty.

second_noun(Words, First, Preposition, Second) :-
    append(First, Rest, Words),
    once(preposition(Preposition, Rest, Second)).

%!  preposition(-Preposition)// is nondet.
%
%   The words before a second noun, the longest first.

preposition(from)   --> [out], ( [of] | [from] ) | [from], ( [under] | [behind] | [inside] ).
preposition(off)    --> [off, of].
preposition(on)     --> ( [] | [down] | [up] | [back] ), [on], ( [top, of] | [to] | [] ).
preposition(in)     --> ( [down] | [back] ), ( [in] | [into] ).
preposition(beside) --> [next, to] | [by] | [near].
preposition(with)   --> ( [open] | [apart] | [down] | [out] | [up] | [off] ), [with].
preposition(Word)   -->
    [Word],
    { memberchk(Word, [ about, across, against, along, around, as, at, atop, behind, below, beneath,
                        beside, between, down, for, from, in, inside, into, off, onto, out, over, past,
                        round, through, to, toward, towards, under, underneath, up, upon, using, with
                      ])
    }.

%   wording(+First, +Words, -Rest, -Meaning)
%
%   All the grammars, indexed by first word. Where one verb begins another, the
%   longer comes first. Of two with the same words an action comes first, so that a
%   new mechanic can take over a word that had only a stock reply.

:- public command//1, verb//1.

term_expansion(wordings, Clauses) :-
    findall(Rank-Standing-wording(First, Open, Rest, Meaning),
            ( member(Meaning, [command(_), verb(_)]),
              ( phrase(book:Meaning, [First|Words]) ; phrase(Meaning, [First|Words]) ),
              length(Words, Length),
              Rank is -Length,
              standing(Meaning, Standing),
              append(Words, Rest, Open)
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Clauses).

standing(command(_), 1).
standing(verb(Verb), Standing) :-
    ( atom(Verb), functor(Action, Verb, 1), is_action(Action) -> Standing = 2 ; Standing = 3 ).

wordings.

%!  grammar_word(-Word) is multi.
%
%   Word is in the grammar. The commonest come first, as the likeliest meant.

grammar_word(Word) :-
    member(Word, [take, look, go, drop]).
grammar_word(Word) :-
    direction_word(Word, _).
grammar_word(Word) :-
    wording(First, Words, [], _),
    member(Word, [First|Words]).
grammar_word(Word) :-
    ( naming(Word, _) ; member(Word, [planner, heuristic]) ).
