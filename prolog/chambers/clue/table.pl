:- module(clue_table,
          [ init/2,                     % +Spec, -State
            command//1,                 % -Command
            step//4,                    % +Command, +State0, -State, -Verdict
            outcome/2,                  % +State, -Outcome
            view/2                      % +State, -View
          ]).
:- reexport(table_text, [event_text//1]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(dcg/basics), [remainder//1]).
:- use_module(library(dcg/high_order), [optional//2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(dealer, [spec_field/4, spec_table/2, spec_testimony/2]).
:- use_module(deck, [card_lexicon/2, trio_named/4]).
:- use_module(names, [complain/2, lookup/3, named/3, text_words/2]).
:- use_module(notebook, [deduce/2, notebook_candidates/3]).
:- use_module(players, [deduced_suggestion/4]).
:- use_module(prose, [cards_phrase/4]).
:- use_module(referee,
              [ make_move/3, move_refusal/3, seat_game/3, table_envelope/2, table_persons/2,
                table_phase/2, table_round/2 ]).
:- use_module(rivals, [best_to_show/4, rival_summary/3, rivals/3]).
:- use_module(sheet, [deduced_advice/3, full_sheet/3, notebook_text/3]).
:- use_module(table_text, [move_text/3, turn_text/4]).
:- use_module(why, [why_question/4, why_text/5]).

/** <module> The Clue chamber: one person at a table of computer players

The Spec is described in dealer.pl. Exactly one player has no `style`, and
that is the person. The state pairs the referee's table with the Spec's testimony.
*/

:- multifile chamber:kind/3.

chamber:kind(clue, clue_table, [won, lost]).

%!  init(+Spec, -State) is det.
%
%   State is the table of Spec, when the person first has a choice to make.

init(Spec, Table-Testimony) :-
    spec_field(Spec, players, list, Players),
    (   findall(Player, ( member(Player, Players), \+ styled(Player) ), [_])
    ->  spec_table(Spec, Table),
        spec_testimony(Spec, Testimony)
    ;   complain("exactly one player must have no style: that one is you", [])
    ).

styled(Player) :-
    is_dict(Player),
    get_dict(style, Player, _).

my_game(Table, Game) :-
    table_persons(Table, [Me]),
    seat_game(Table, Me, Game).

%!  command(-Command)// is nondet.
%
%   Cards stay words here, since only the state knows the deck.

command(Command) --> [Word], { plain_command(Word, Command) }.
command(Command) -->
    ( [read] | [check] | looking ), optional(( [the] | [my] ), []), [Word],
    { memberchk(Word-Command, [notebook-notebook, notes-notebook, log-log, rules-help]) }.
command(move(pass)) --> [end, turn].
command(move(Move)) -->
    optional([i], []), [Word], { move_verb(Word, Verb) }, words(Words),
    { Move =.. [Verb, Words] }.
command(talk) --> [Word], { memberchk(Word, [talk, speak, say, tell, thank, draw, fold, bet]) }, remainder(_).
command(talk) --> [i], ( [think] | [suspect] ), remainder(_).
command(look) --> [sit], optional([down], []) | [play], optional([cards], []).
command(about(Words)) --> ( looking | [who, is] ), words(Words).
command(why(Words)) --> [why], words(Words).

looking --> [x] | [examine] | [look, at].

plain_command(Word, Command) :-
    member(Command-Words,
           [ look-[look, l, hand, cards], help-[help, rules], notebook-[notebook, notes, n],
             log-[log, turns, history], odds-[odds], advice-[advice, advise],
             rivals-[rivals, opponents], move(pass)-[pass, wait, done] ]),
    memberchk(Word, Words).

move_verb(suggest, suggest).
move_verb(s, suggest).
move_verb(ask, suggest).
move_verb(guess, suggest).
move_verb(accuse, accuse).
move_verb(show, show).

words(Words) -->
    remainder(Typed),
    { atomic_list_concat(Typed, ' ', Text), text_words(Text, Words) }.

%!  step(+Command, +State0, -State, -Verdict)// is det.
%
%   Only a move changes the state.

step(Command, Table0-Testimony, Table-Testimony, Verdict, Events, Rest) :-
    my_game(Table0, Game),
    catch(( phrase(obey(Command, Game, Table0, Table), Told), Verdict = ok ),
          echoes_error(input, Message),
          ( Table = Table0, Verdict = refused, Told = [refused(Message)] )),
    maplist(with_testimony(Testimony), Told, Voiced),
    append(Voiced, Rest, Events).

with_testimony(Testimony, Event0, Event) :-
    (   Event0 = turn(Game, Number, Turn)
    ->  Event = turn(Game, Number, Turn, Testimony)
    ;   Event = Event0
    ).

obey(look, Game, Table, Table) -->
    [seated(Game)],
    { Game = game(_, _, _, [_, _|Turns]), latest_round(Game, Turns, Latest) },
    turns(Latest, Game),
    prompt(Table).
obey(about(Words), Game, Table, Table) -->
    (   { catch(why_question(Game, Words, _, _), echoes_error(input, _), fail) }
    ->  obey(why(Words), Game, Table, Table)
    ;   obey(look, Game, Table, Table)
    ).
obey(talk, Game, Table, Table) -->
    { refuse(small_talk, Game) }.
obey(help, Game, Table, Table) -->
    { example(Game, Example) },
    [rules(Game, Example)].
obey(notebook, Game, Table, Table) -->
    { deduce(Game, Notebook), notebook_text(Game, Notebook, Text) },
    [told(Text)].
obey(advice, Game, Table, Table) -->
    (   { table_phase(Table, turn(_)) }
    ->  { deduce(Game, Notebook), deduced_advice(Game, Notebook, Text) },
        [advised(Text)]
    ;   prompt(Table)
    ).
obey(odds, _, Table, Table) -->
    [ask(_{ask: "odds"})].
obey(log, Game, Table, Table) -->
    { Game = game(_, _, _, [_, _|Turns]) },
    turns(Turns, Game),
    prompt(Table).
obey(rivals, Game, Table, Table) -->
    { deduce(Game, Notebook), rivals(Game, Notebook, Rivals),
      maplist(rival_summary(Game), Rivals, Lines), atomic_list_concat(Lines, '\n', Text) },
    [told(Text)].
obey(why(Words), Game, Table, Table) -->
    { why_question(Game, Words, Card, Holders), why_text(Game, turn, Card, Holders, Text) },
    [told(Text)].
obey(move(Typed), Game0, Table0, Table) -->
    { typed_move(Typed, Game0, Table0, Move),
      (   move_refusal(Move, Table0, Reason)
      ->  refuse(Reason, Game0)
      ;   make_move(Move, Table0, Table)
      ),
      my_game(Table, Game),
      Game0 = game(_, _, _, Before),
      Game = game(_, _, _, After),
      append(Before, New, After)
    },
    turns(New, Game),
    prompt(Table).

example(Game, Text) :-
    deduce(Game, Notebook),
    deduced_suggestion(Game, Notebook, anywhere, Trio),
    move_text(suggest, Trio, Text).

latest_round(game(_, Seats, _, _), Turns, Latest) :-
    length(Seats, Count),
    length(Round, Count),
    (   append(_, Round, Turns)
    ->  Latest = Round
    ;   Latest = Turns
    ).

typed_move(pass, _, _, pass).
typed_move(suggest(Words), Game, _, suggest(Trio)) :-
    (   ( Words == [] ; addressed(Game, Words) )
    ->  refuse(small_talk, Game)
    ;   typed_trio(Game, Words, Trio)
    ).
typed_move(accuse(Words), Game, _, accuse(Trio)) :-
    typed_trio(Game, Words, Trio).
typed_move(show(Words), Game, Table, show(Card)) :-
    (   Words == [], table_phase(Table, showing(_, Choices, suggestion(Asker, _, _, _)))
    ->  best_to_show(Game, Asker, Choices, Card-_)
    ;   Game = game(Deck, _, _, _),
        card_lexicon(Deck, Lexicon),
        (   append(Name, [to|_], Words), lookup(Lexicon, Name, Shown)
        ->  Card = Shown
        ;   named(Lexicon, Words, Card)
        )
    ).

% As in "ask the porter about the abbot".
addressed(Game, Words) :-
    memberchk(about, Words),
    \+ catch(typed_trio(Game, Words, _), echoes_error(input, _), fail).

typed_trio(game(Deck, _, _, _), Words, Trio) :-
    card_lexicon(Deck, Lexicon),
    trio_named(Deck, Lexicon, Words, Trio).

refuse(small_talk, Game) :-
    example(Game, Example),
    complain("the table answers only to three cards, named to all. Try: ~w", [Example]).
refuse(game_over, _) :-
    complain("the game is over", []).
refuse(must_show(Choices), Game) :-
    cards_phrase(Game, or, Choices, Text),
    complain("you must show ~w", [Text]).
refuse(not_asked, _) :-
    complain("nobody is waiting to see a card", []).
refuse(already_suggested, _) :-
    complain("one suggestion a turn: accuse, or pass", []).

turns([], _) --> [].
turns([Number-Event|Entries], Game) --> [turn(Game, Number, Event)], turns(Entries, Game).

prompt(Table) -->
    { my_game(Table, Game), table_phase(Table, Phase) },
    (   { Phase = over(Result) }
    ->  { table_envelope(Table, Envelope) },
        [ended(Game, Result, Envelope)]
    ;   { Phase = showing(_, Choices, suggestion(Asker, Trio, _, _)) }
    ->  { best_to_show(Game, Asker, Choices, Best) },
        [asked(Game, Asker, Trio, Choices, Best)]
    ;   { deduce(Game, Notebook), notebook_candidates(Game, Notebook, Candidates) },
        [waiting(Game, Phase, Candidates)]
    ).

%!  outcome(+State, -Outcome) is semidet.
%
%   The person has `won` by a right accusation, and has `lost` any other ended game.

outcome(Table-_, Outcome) :-
    table_phase(Table, over(Result)),
    (   table_persons(Table, [Me]), Result == won(Me)
    ->  Outcome = won
    ;   Outcome = lost
    ).

%!  view(+State, -View) is det.
%
%   View has the person's sheet, the turns so far, and what is asked of the person.

view(Table-Testimony, View) :-
    my_game(Table, Game),
    deduce(Game, Notebook),
    full_sheet(Game, Notebook, Sheet),
    table_phase(Table, Phase),
    functor(Phase, PhaseName, _),
    table_round(Table, Round),
    findall(Text, offered(Phase, Game, Notebook, Text), Commands),
    phase_status(PhaseName, Doing),
    format(string(Status), "round ~d, ~w", [Round, Doing]),
    Game = game(_, _, _, [_, _|Turns]),
    findall(Text, ( member(_-Event, Turns), turn_text(Game, Event, Testimony, Text) ), Log),
    (   Phase = showing(_, Choices, suggestion(Asker, Trio, _, _))
    ->  best_to_show(Game, Asker, Choices, Best-Reason),
        Asked = _{by: Asker, cards: Trio, choices: Choices, best: Best, reason: Reason}
    ;   Asked = null
    ),
    (   outcome(Table-Testimony, Outcome)
    ->  table_envelope(Table, Envelope)
    ;   Outcome = null, Envelope = null
    ),
    View = _{ sheet: Sheet, phase: PhaseName, round: Round, log: Log, asked: Asked,
              outcome: Outcome, envelope: Envelope, commands: Commands, status: Status }.

phase_status(turn, "your turn").
phase_status(showing, "show a card").
phase_status(closing, "accuse or pass").
phase_status(over, "game over").

% Of the hundreds of legal trios, only those that the notebook favours are offered.
offered(showing(_, Choices, _), _, _, Text) :-
    member(Card, Choices),
    move_text(show, [Card], Text).
offered(Phase, Game, Notebook, Text) :-
    memberchk(Phase, [turn(_), closing(_)]),
    notebook_candidates(Game, Notebook, Candidates),
    (   Candidates = [[Who], [What], [Where]]
    ->  move_text(accuse, [Who, What, Where], Text)
    ;   Phase = turn(_),
        deduced_suggestion(Game, Notebook, anywhere, Trio),
        move_text(suggest, Trio, Text)
    ).
offered(turn(_), _, _, "pass").
offered(closing(_), _, _, "pass").
