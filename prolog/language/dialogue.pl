:- module(dialogue,
          [ new_talk/1,                 % -Talk
            understand/6,               % +Scene, :Visited, +Sentence, +Talk0, -Talk, -Meaning
            plain_reading/4,            % +Scene, +Sentence, -Named, -Meaning
            talk_after/4                % +Sentence, +Named, +Talk0, -Talk
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, subtract/3]).
:- use_module(meanings, [verb_meaning/5]).
:- use_module(own_words, [begins_own/2, own_meaning/5, own_slip/4]).
:- use_module(own_replies, [own_reply/5, reply_verb/4]).
:- use_module(rephrasing, [overheard/4, rephrased/4]).
:- use_module(matching, [named_rooms/4, names_room/3]).
:- use_module(phrasings, [begins_phrased/2, phrased_meaning/5, with_blunders/3]).
:- use_module(nouns, [is_a_name/2, noun_room/4, noun_things/5, picked/3]).
:- use_module('../support/words', [closest/3, text_words/2, words_phrase/2]).
:- use_module('../chambers/contract', [chamber_reads/2]).
:- use_module('../model/book', []).
:- use_module('../model/state', [carried/2, state_ending/2, state_inside/2, state_room/2]).
:- use_module('../chambers/visit', [current_puzzle/3, opening_puzzle/3]).
:- use_module('../model/table', [world_exit/5, world_member/3, world_value/3]).
:- use_module(parser, [grammar_word/1, second_noun/4, words_intent/2]).
:- autoload(thesaurus, [is_vain/1, vain_meaning/5]).

/** <module> A sentence, in the light of those before it

Pure. Talk is talk(It, Last, Pending): the things lately named, the last
sentence understood, and Words-Slip if the last one was not. An answer to a
question, an `oops` and a `yes` all work the same way: they mend those Words,
which are then read again.
*/

:- meta_predicate understand(+, 1, +, +, -, -).

%!  new_talk(-Talk) is det.
%
%   Nothing has been said yet.

new_talk(talk([], none, none)).

%!  understand(+Scene, :Visited, +Sentence, +Talk0, -Talk, -Meaning) is det.
%
%   Meaning is commands(Commands) or slip(Slip). Scene is World-State, and
%   call(Visited, Room) gives the rooms that the player knows.

understand(Scene, Visited, Typed, talk(It0, Last0, Pending0), Talk, Meaning) :-
    (   mended(Scene, Typed, Last0, Pending0, Mended)
    ->  Sentence = Mended
    ;   Sentence = Typed
    ),
    (   Sentence = slip(_)
    ->  Named-Meaning = []-Sentence
    ;   answered(Scene, Visited, Sentence, It0, Reading),
        (   Reading = _-slip(_),
            Sentence = sentence(Unclear, Text),
            rephrased(Scene, Unclear, It0, Better)
        ->  answered(Scene, Visited, sentence(Better, Text), It0, Named-Plain)
        ;   Reading = Named-Plain
        ),
        (   too_late(Scene, Plain)
        ->  Meaning = slip(game_over)
        ;   with_blunders(Scene, Plain, Meaning)
        )
    ),
    (   Sentence = slip(_)
    ->  Talk = talk(It0, Last0, Pending0)
    ;   Meaning = slip(Slip)
    ->  Sentence = sentence(Words, _),
        Talk = talk(It0, Last0, Words-Slip)
    ;   talk_after(Sentence, Named, talk(It0, Last0, none), Talk)
    ).

% A slip of the fingers may still have been meant for `undo` or `restart`.
too_late(_-State, slip(Slip)) :-
    \+ state_ending(State, none),
    \+ memberchk(Slip, [typo(_, _), unknown_word(_), not_understood, out_of_turn(_)]).

%!  plain_reading(+Scene, +Sentence, -Named:list, -Meaning) is det.
%
%   Meaning is that of Sentence with nothing said before it and no room known.

plain_reading(Scene, Sentence, Named, Meaning) :-
    answered(Scene, ==(none), Sentence, [], Named0-Meaning0),
    Named-Meaning = Named0-Meaning0.

%!  talk_after(+Sentence, +Named:list, +Talk0, -Talk) is semidet.
%
%   Sentence was understood, and was about Named. Fails if it might be a reply.

talk_after(Sentence, Named, talk(It0, _, none), talk(It, Sentence, none)) :-
    (   Named == []
    ->  It = It0
    ;   ( It0 = [A, B, C|_] -> Earlier = [A, B, C] ; Earlier = It0 ),
        It = [Named|Earlier]
    ).

mended(Scene, sentence([Word], _), Last, _, Last) :-
    Last \== none,
    memberchk(Word, [again, g, repeat]),
    \+ chamber_claims(Scene, [Word]).
mended(_, sentence(Reply, _), _, _-which(_, Things), slip(too_few(Count))) :-
    picked(Reply, Things, []),
    length(Things, Count).
mended(Scene, sentence(Reply, _), _, Words0-Slip, sentence(Words, Text)) :-
    mend(Slip, Scene, Reply, Words0, Words),
    atomic_list_concat(Words, ' ', Text).

mend(typo(Wrong, Meant), _, Reply, Words0, Words) :-
    words_intent(Reply, do(yes)),
    replace([Wrong], [Meant], Words0, Words).
mend(Slip, _, Reply, Words0, Words) :-
    words_intent(Reply, verb(oops, [Word|Right])),
    memberchk(Slip, [typo(Wrong, _), unseen(_, Wrong), unknown_word(Wrong), unknown_room(Wrong)]),
    replace([Wrong], [Word|Right], Words0, Words).
mend(missing(Verb), Scene, Reply, Words0, Words) :-
    is_answer(Scene, Verb, Reply),
    append(Words0, Reply, Words).
mend(which(Noun, Things), World-_, Reply, [Verb|Words0], [Verb|Words]) :-
    picked(Reply, Things, Picked),
    maplist(and_id(World), Picked, Lists),
    append(Lists, [and|Ids]),
    replace(Noun, Ids, Words0, Words).
mend(which(Noun, _), Scene, Reply, Words0, Words) :-
    subtract(Reply, [one], Adjectives),
    Adjectives \== [],
    is_answer(Scene, examine, Adjectives),
    subtract(Noun, Adjectives, Rest),
    append(Adjectives, Rest, Clearer),
    replace(Noun, Clearer, Words0, Words).

and_id(World, Thing, [and|Id]) :-
    world_value(World, phrases(Thing), [Id|_]).

% The player is free to ignore a question and give a new command instead.
is_answer(Scene, Verb, Reply) :-
    (   ( words_intent(Reply, _) ; Scene = World-_, own_verb(World, Reply) )
    ->  Verb \== travel,
        noun_things(Scene, Verb, Reply, [], found(_))
    ;   true
    ).

own_verb(World, Words) :-
    once(( begins_own(World, Words) ; reply_verb(World, Words, _, _) ; begins_phrased(World, Words) )).

replace(Old, New, Words0, Words) :-
    append(Before, Tail, Words0),
    append(Old, After, Tail),
    !,
    append([Before, New, After], Words).

meaning(Scene, Visited, sentence(Words, Text), It, Named, Meaning) :-
    (   exclude(==(','), Words, Bare),
        chamber_claims(Scene, Bare),
        \+ ( words_intent(Words, verb(examine, Noun)), chamber_detail(Noun, Scene, _) )
    ->  Named-Meaning = []-commands([inside(Bare)])
    ;   phrased_meaning(Scene, Words, It, Things, Phrased),
        \+ own_meaning(Scene, Words, It, _, _)
    ->  Named-Meaning = Things-Phrased
    ;   Scene = World-State,
        state_inside(State, none),
        begins_own(World, Words)
    ->  (   own_meaning(Scene, Words, It, Named, Meaning)
        ->  true
        ;   words_intent(Words, Intent),
            intent_meaning(Intent, Text, Scene, Visited, It, Named, Meaning),
            (   Meaning = commands([futile(_, _)])
            ->  own_slip(Scene, Words, It, Why),
                Why = unseen(_, _)
            ;   true
            )
        ->  true
        ;   own_slip(Scene, Words, It, Slip),
            Named-Meaning = []-slip(Slip)
        )
    ;   words_intent(Words, Intent)
    ->  intent_meaning(Intent, Text, Scene, Visited, It, Named, Meaning)
    ;   Scene = _-State,
        state_inside(State, none),
        \+ is_a_name(Scene, Words),
        vain_meaning(Scene, Words, It, Things, Vain)
    ->  Named-Meaning = Things-Vain
    ;   Named = [],
        unparsed(Scene, Words, Slip),
        Meaning = slip(Slip)
    ).

answered(Scene, Visited, sentence(Words, Text), It, Reading) :-
    meaning(Scene, Visited, sentence(Words, Text), It, Things, Usual),
    (   overheard(Scene, Usual, Words, Addressed)
    ->  answered(Scene, Visited, sentence(Addressed, Text), It, Reading)
    ;   own_reply(Scene, Words, It, Things-Usual, Own)
    ->  (   Own = _-mean(Meant)
        ->  meaning(Scene, Visited, sentence(Meant, Text), It, Named, Meaning),
            (   own_reply(Scene, Meant, It, Named-Meaning, Reply),
                Reply \= _-mean(_)      % one synonym never leads to another, so none can loop
            ->  Reading = Reply
            ;   Reading = Named-Meaning
            )
        ;   Reading = Own
        )
    ;   Reading = Things-Usual
    ).

% Here and not in rulebook/replies.pl, which lies below the grammar.
book:doubt(synonym(_, Command), World, ["\"", Command, "\" is no command that this world knows"]) :-
    text_words(Command, Words),
    Words = [First|_],
    \+ words_intent(Words, _),
    \+ own_verb(World, Words),
    \+ is_vain(First),
    \+ ( world_member(World, all(chamber), Chamber),
         opening_puzzle(World, Chamber, Puzzle),
         chamber_reads(Puzzle, Words)
       ).

chamber_claims(_-State, Words) :-
    current_puzzle(State, _, Puzzle),
    Words = [First|_],
    \+ memberchk(First, [ again, hint, leave, quit, redo, reset, restart, restore, save, saves,
                          transcript, undo
                        ]),
    chamber_reads(Puzzle, Words).

intent_meaning(do(Command), _, Scene, _, _, [], Meaning) :-
    (   memberchk(Command, [again, yes, no])
    ->  Meaning = slip(out_of_turn(Command))
    ;   memberchk(Command, [exits, look(_)]),
        Scene = _-State,
        current_puzzle(State, _, _)
    ->  Meaning = commands([look])
    ;   memberchk(Command, [wait, wait(_)]),
        Scene = _-State,
        current_puzzle(State, _, _)
    ->  Meaning = slip(timeless)
    ;   overhead_or_underfoot(Command, Scene, Thing)
    ->  Meaning = commands([examine(Thing)])
    ;   Meaning = commands([Command])
    ).
intent_meaning(named(Verb, Word), Text, _, _, _, [], commands([Command])) :-
    (   sub_string(Text, _, _, After, Word)
    ->  sub_string(Text, _, After, 0, Rest)
    ;   Rest = ""
    ),
    split_string(Rest, "", " \t\r()'\",", [Name]),
    Command =.. [Verb, Name].
intent_meaning(verb(Verb, Noun), Text, Scene, Visited, It, Named, Meaning) :-
    (   memberchk(Verb, [examine, read, search]),
        chamber_detail(Noun, Scene, Detail)
    ->  Named-Meaning = [Detail]-commands([examine(Detail)])
    ;   Scene = _-State,
        current_puzzle(State, _, _),
        \+ in_hand(Verb, Noun, Scene, It)
    ->  Named = [],
        (   verb_meaning(Scene, verb(Verb, Noun), It, _, Meaning),
            Meaning = commands([idle(Whim)]),
            \+ memberchk(Whim, [get_off, sit, stand_on])        % the player may be seated
        ->  true
        ;   ( second_noun(Noun, [Word|Words], _, _) -> First = [Word|Words] ; First = Noun ),
            noun_things(Scene, Verb, First, It, found([Thing])),
            ( Verb == read ; carried(State, Thing) )
        ->  Meaning = slip(kept_for_outside(Thing))
        ;   Meaning = slip(not_in_chamber)
        )
    ;   Verb == oops
    ->  Named-Meaning = []-slip(out_of_turn(oops))
    ;   stairway(Verb, Noun, Text, Scene, Direction)
    ->  Named-Meaning = []-commands([go(Direction)])
    ;   whole_room(Verb, Noun, Scene, Command)
    ->  Named-Meaning = []-commands([Command])
    ;   next_door(Verb, Noun, Scene, Visited, Direction)
    ->  Named-Meaning = []-commands([go(Direction)])
    ;   destination(Verb, Noun, Scene, Visited, Result)
    ->  Named = [],
        (   Result = found([Room])
        ->  Meaning = commands([travel(Room)])
        ;   Meaning = Result
        )
    ;   verb_meaning(Scene, verb(Verb, Noun), It, Named, Meaning)
    ).

overhead_or_underfoot(look(Direction), World-State, Thing) :-
    member(Direction-Word, [up-sky, up-ceiling, down-floor]),
    state_room(State, Room),
    \+ world_exit(World, Room, Direction, _, _),
    noun_things(World-State, examine, [Word], [], found([Thing])),
    !.

chamber_detail(Noun, World-State, Detail) :-
    current_puzzle(State, Chamber, _),
    words_phrase(Noun, Phrase),
    world_member(World, details(Chamber), Detail),
    world_member(World, phrases(Detail), Phrase),
    !.

in_hand(Verb, Noun, World-State, It) :-
    memberchk(Verb, [examine, read]),
    noun_things(World-State, Verb, Noun, It, found([Thing])),
    ( Thing == me ; carried(State, Thing) ).

% `climb the stairs` needs no direction where they lead only one way.
stairway(Verb, Noun, Text, World-State, Direction) :-
    memberchk(Verb, [travel, take, use, climb]),
    words_phrase(Noun, Phrase),
    last(Phrase, Word),
    memberchk(Word, [stairs, stair, steps, staircase, ladder]),
    \+ ( second_noun(Noun, [First|Other], _, _),
         noun_things(World-State, Verb, [First|Other], [], found(_))
       ),
    \+ names_a_fixture(World-State, Verb, Noun),
    state_room(State, Room),
    (   Verb == climb,
        text_words(Text, [_, Direction|_]),
        memberchk(Direction, [up, down])
    ->  true
    ;   findall(Way, ( member(Way, [up, down]), world_exit(World, Room, Way, _, _) ), [Direction])
    ).

whole_room(Verb, Noun, World-State, Command) :-
    memberchk(Verb-Command, [ examine-look, search-look, get_off-leave, drop-leave,
                              listen_to-listen, smell-idle(smell)
                            ]),
    words_phrase(Noun, [Word|Words]),
    state_room(State, Room),
    names_room(World, Room, [Word|Words]),
    noun_things(World-State, Verb, Noun, [], Result),
    (   Result = slip(Slip)
    ->  Slip \= which(_, _)
    ;   Command == leave,
        Result = found([detail(_, _)])
    ->  true
    ;   Result = found([Door]),         % the galley is not the galley door
        world_value(World, sides(Door), _),
        once(world_member(World, phrases(Room), [Word|Words]))
    ).

% The prose may name a neighbouring room before the player has been in it.
next_door(Verb, Noun, World-State, Visited, Direction) :-
    memberchk(Verb, [travel, enter]),
    words_phrase(Noun, Phrase),
    state_room(State, Room),
    world_exit(World, Room, Direction, Next, _),
    named_rooms(World, [Next], Phrase, _),
    \+ ( call(Visited, Known), named_rooms(World, [Known], Phrase, _) ),
    \+ names_a_fixture(World-State, Verb, Noun).

% `go to the altar` is about a thing, and `enter the library` about a room.
destination(Verb, Noun, World-State, Visited, Result) :-
    memberchk(Verb, [travel, enter]),
    Noun \== [],
    \+ ( second_noun(Noun, [], _, Rest), noun_things(World-State, Verb, Rest, [], found(_)) ),
    findall(Room, call(Visited, Room), Unordered),
    sort(Unordered, Rooms),
    noun_room(World, Rooms, Noun, Result),
    (   Result = found(_),
        \+ names_a_fixture(World-State, Verb, Noun)
    ->  true
    ;   noun_things(World-State, Verb, Noun, [], found(_))
    ->  Verb == travel,
        Result = found(_)
    ;   Verb == travel
    ).

names_a_fixture(Scene, Verb, Noun) :-
    noun_things(Scene, Verb, Noun, [], found([Thing|_])),
    Thing \= detail(_, _).

unparsed(Scene, Words, Slip) :-
    Scene = World-_,
    findall(Known, ( grammar_word(Known) ; world_member(World, own_verbs, Known) ), Vocabulary),
    Words = [First|_],
    (   Scene = _-State,
        current_puzzle(State, _, _)
    ->  Slip = not_in_chamber
    ;   noun_things(Scene, examine, Words, [], found([Thing]))
    ->  Slip = no_verb(Thing)
    ;   member(Word, Words),
        \+ memberchk(Word, Vocabulary),
        closest(Word, Vocabulary, Meant),
        replace([Word], [Meant], Words, Better),
        ( words_intent(Better, _) ; begins_own(World, Better) )
    ->  Slip = typo(Word, Meant)
    ;   memberchk(First, Vocabulary)
    ->  Slip = not_understood
    ;   Slip = unknown_word(First)
    ).
