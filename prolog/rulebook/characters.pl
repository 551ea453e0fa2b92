:- module(characters, []).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3, list_to_set/2, max_member/2, member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [holds/3, plain_condition/3, true_now/3]).
:- use_module('../model/state', [carried/2]).
:- use_module('../model/table', [flowed/2, is_a/3, world_list/3, world_member/3, world_value/3]).
:- use_module('../support/words', [text_phrase/2, words_phrase/2]).

/** <module> Characters, who talk, and take what they want

Talk is free. Only a topic with effects is an action, and it is told once.
*/

book:kind(character, [character, place, thing, named]).

book:fact(character(new(character), name, room, text), many).
book:fact(topic(character, subject, list(condition), text), many).
book:fact(topic(character, subject, list(condition), list(effect), text), 2).
book:fact(keywords(subject, some(name)), 1).
book:fact(accepts(character, item, list(effect), text), 2).

book:form(topic, here(character)).
book:form(topic, decline(character)).

book:implies(topic(Who, Subject, Conditions, Effects, Text),
             action(ask(Who, Subject), [player], [near(Who), Told = false|Conditions],
                    [Told := true|Effects], Text)) :-
    Told = mark(told(Who, Subject)).
book:implies(accepts(Who, Item, Effects, Text),
             action(give(Item, Who), [player],
                    [near(Who) else not_here(Who), carrying(Item) else not_carried(Item)],
                    [put(Item, Who)|Effects], Text)).

book:value(character(Id, _, _, Written), text(Id), Text) :- flowed(Written, Text).
book:value(keywords(Subject, [Name|_]), subject_name(Subject), Name).
book:listed(character(Id, _, Room, _), fixtures(Room), Id).
book:listed(topic(Who, Subject, Conditions, Written), answers(Who, Subject), Plain-Text) :-
    plain_condition(player, Conditions, Plain),
    flowed(Written, Text).
book:listed(topic(Who, Subject, _, _), subjects(Who), Subject).
book:listed(topic(Who, Subject, _, _, _), subjects(Who), Subject).
book:listed(keywords(Subject, Names), keywords(Subject), Phrase) :-
    member(Name, Names),
    text_phrase(Name, Phrase).

book:doubt(keywords(Subject, _), World, ["no character has a topic called ", term(Subject)]) :-
    \+ ( is_a(World, character, Who), world_member(World, subjects(Who), Subject) ).

% Words

book:phrasing(all(character), talk(Who, Words)) -->
    (   ( [ask] | [tell] | [question] | talking ), [thing(Who)],
        ( [about] | [for] | [of] | [on] | [] ), [words(Words)]
    |   [addressee(Who), ',', words(Words)]
    |   [say, words(Words), to, thing(Who)]
    ).
book:phrasing(all(character), talk(Who, [hello])) -->
    ( [ask] | [greet] | [question] | [hail] | talking | greeting, ( [] | [','] ) ), [thing(Who)].
book:phrasing(all(character), talk([hello])) -->
    ( [] | [say] ), greeting | [talk] | [speak].
book:phrasing(all(character), talk([thanks])) -->
    [goodbye] | [farewell].
book:phrasing(all(character), talk(Words)) -->
    ( [ask] | [tell] | [talk] ), ( [about] | [for] ), [words(Words)].
book:phrasing(all(character), say(Words)) -->
    ( [say] | [who], ( [is] | [was] | [are] ) ), [words(Words)].
book:phrasing(all(character), give(Item, Who)) -->
    ( [give] | [offer] | [hand] | [feed] | [pay] | [pass] | [return] ), handing(Item, Who).
book:phrasing(all(character), show(Item, Who)) -->
    ( [show] | [display] | [present] ), handing(Item, Who).
book:phrasing(all(character), give(Item)) -->
    ( [give] | [offer] ), [thing(drop, Item)].
book:phrasing(all(character), show(Item)) -->
    [show, thing(drop, Item)].
book:phrasing(all(character), talk(Who, [thanks])) -->
    [thank, thing(Who)].

talking --> ( [talk] | [speak] | [chat] ), ( [to] | [with] | [] ).
greeting --> [hello] | [hi] | [hey] | [ahoy] | [greetings].
courtesy --> [thanks] | [thank, you] | [bye] | [goodbye] | [farewell].
handing(Item, Who) --> [thing(drop, Item), to, thing(Who)] | [thing(Who), thing(drop, Item)].

book:intends(talk(Who, Words), World, State, [Command]) :-
    is_a(World, character, Who),
    subject(World, State, Who, Words, Subject),
    raised(World, State, Who, Subject, Command).
book:intends(talk(Words), World, State, Commands) :-
    company(World, State, [Who|Others]),
    (   Others == []
    ->  book:intends(talk(Who, Words), World, State, Commands)
    ;   Commands = [refused(to_whom([Who|Others]))]
    ).
book:intends(talk(Words), World, State, [refused(nobody)]) :-
    Words \== [hello],
    \+ true_now([in(Room), warden_in(Room)], World, State).
book:intends(say(Words), World, State, [Command]) :-
    company(World, State, [Who]),
    subject(World, State, Who, Words, Subject),
    Subject \== otherwise,              % for that may be a password
    raised(World, State, Who, Subject, Command).
book:intends(show(Item, Who), World, State, [Command]) :-
    is_a(World, character, Who),
    raised(World, State, Who, Item, Command).
book:intends(give(Item, Who), World, State, Commands) :-
    is_a(World, character, Who),
    (   world_value(World, own(player, give(Item, Who)), _)
    ->  Commands = [holding(Item), own(give(Item, Who))]
    ;   has_news(World, State, Who, Item)
    ->  Commands = [own(ask(Who, Item))]
    ;   carried(State, Item)
    ->  Commands = [declined(Who, Item)]
    ;   Commands = [refused(not_carried(Item))]
    ).
book:intends(show(Item), World, State, Commands) :-
    company(World, State, [Who]),
    book:intends(show(Item, Who), World, State, Commands).
book:intends(give(Item), World, State, Commands) :-
    company(World, State, [Who]),
    book:intends(give(Item, Who), World, State, Commands).

company(World, State, Company) :-
    findall(Who, ( is_a(World, character, Who), true_now(near(Who), World, State) ), Company).

% The subject that accounts for most of the words; of two such, one that would be answered.
subject(World, State, Who, Words, Subject) :-
    ( append(_, [me, Next|Rest], Words) -> Said = [Next|Rest] ; Said = Words ),     % tell me of ...
    words_phrase(Said, Typed),
    findall(fit(Shared, Live, Spare)-Each,
            ( world_member(World, subjects(Who), Each),
              subject_phrase(World, Who, Each, Phrase),
              include(among(Typed), Phrase, Common),
              length(Common, Shared),
              length(Phrase, Length),
              Spare is Shared - Length,
              ( Spare =:= 0 -> true ; forall(member(Word, Typed), memberchk(Word, Phrase)) ),
              ( is_live(World, State, Who, Each) -> Live = 1 ; Live = 0 )
            ),
            Fits),
    (   max_member(_-Best, Fits)
    ->  Subject = Best
    ;   phrase(greeting, Typed)
    ->  Subject = hello
    ;   phrase(courtesy, Typed)
    ->  Subject = thanks
    ;   Subject = otherwise
    ).

among(Words, Word) :-
    memberchk(Word, Words).

subject_phrase(World, Who, Subject, Phrase) :-
    (   text_phrase(Subject, Phrase)
    ;   world_member(World, keywords(Subject), Phrase)
    ;   world_member(World, phrases(Subject), Phrase)
    ;   Subject == Who,
        member(Phrase, [[himself], [herself], [itself], [yourself], [name], [who, are, you]])
    ).

is_live(World, State, Who, Subject) :-
    ( has_news(World, State, Who, Subject) -> true ; answer(World, State, Who, Subject, _) ).

has_news(World, State, Who, Subject) :-
    world_member(World, own(player, ask(Who, Subject)), rule(_, Conditions, _, _)),
    holds(Conditions, World, State),
    !.

answer(World, State, Who, Subject, Text) :-
    world_member(World, answers(Who, Subject), Conditions-Text),
    holds(Conditions, World, State),
    !.

raised(World, State, Who, Subject, Command) :-
    (   has_news(World, State, Who, Subject)
    ->  Command = own(ask(Who, Subject))
    ;   Command = chat(Who, Subject)
    ).

book:means(give, Who, World, _, refused(give_what(Who))) :- is_a(World, character, Who).

book:reply(chat(Who, Subject), _, _, chat(Who, Subject)).
book:reply(declined(Who, Item), _, _, declined(Who, Item)).

book:spelt(own(ask(Who, Subject)), World, Words) :-
    is_a(World, character, Who),
    (   Subject == hello
    ->  Words = [talk, to, the(Who)]
    ;   Words = [ask, the(Who), about, the(Subject)]
    ).
book:spelt(own(give(Item, Who)), World, [give, the(Item), to, the(Who)]) :-
    is_a(World, character, Who).

book:help(World, "Talk     talk to NAME, ask NAME about TOPIC, show or give THING to NAME") :-
    world_value(World, all(character), _).

book:hint(own(ask(_, _)), at(Where), ["Someone", Where, " has more to tell."]).
book:hint(own(give(_, _)), at(Where), ["Someone", Where, " wants what you carry."]).

% Prose

book:told(chat(Who, Subject), World, State) -->
    (   { answer(World, State, Who, Subject, Text) }
    ->  [plain-[Text]]
    ;   { true_now(mark(told(Who, Subject)) = true, World, State) }
    ->  [plain-["You have heard all that ", the(Who), " will say of that."]]
    ;   { memberchk(Subject, [hello, thanks]) }
    ->  [plain-["You get a nod from ", the(Who), "."]]
    ;   { answer(World, State, Who, otherwise, Text) }
    ->  [plain-[Text]]
    ;   [plain-["You get nothing from ", the(Who), " about that."]]
    ),
    ( { memberchk(Subject, [hello, otherwise]) } -> suggestions(Who, World, State) ; [] ).
book:told(declined(Who, Item), World, State) -->
    [plain-own(decline(Who), [capital(the(Who)), " will not take ", the(Item), "."])],
    ( { answer(World, State, Who, Item, Text) } -> [plain-[Text]] ; [] ).

max_suggestions(7).

% A thing that the player may not have met is left for them to bring up.
suggestions(Who, World, State) -->
    { world_list(World, subjects(Who), Repeated),
      list_to_set(Repeated, Subjects),
      max_suggestions(Max),
      findall([Name],
              limit(Max, ( member(Subject, Subjects),
                           \+ memberchk(Subject, [hello, thanks, otherwise, Who, me]),
                           \+ ( is_a(World, item, Subject), \+ carried(State, Subject) ),
                           is_live(World, State, Who, Subject),
                           subject_name(World, Subject, Name)
                         )),
              Names)
    },
    (   { Names == [] }
    ->  []
    ;   [note-["You could ask about ", each(parts, Names, "or"), "."]]
    ).

subject_name(World, Subject, Name) :-
    (   world_value(World, subject_name(Subject), Name)
    ->  true
    ;   ( Subject == warden ; world_value(World, name(Subject), _) )
    ->  Name = the(Subject)
    ;   text_phrase(Subject, Words),
        atomic_list_concat(Words, ' ', Name)
    ).

book:sight(Who, World, _, good-own(here(Who), ["You see ", the(Who), " here."])) :-
    is_a(World, character, Who).

book:refusal(to_whom(Company), _, _) --> ["Say to whom: ", each(the, Company, "or"), "."].
book:refusal(give_what(Who), _, _) --> ["Say what to give to ", the(Who), "."].
book:refusal(nobody, _, _) --> ["There is nobody here to talk to."].
