:- module(clue_prompts,
          [ ask_line/2,                 % +Prompt, -Line
            ask_until/4,                % +Prompt, +Default, :Read, -Value
            say/2,                      % +Format, +Arguments
            say/3,                      % +Style, +Format, +Arguments
            say_fault/1,                % +Message
            ask_head/1,                 % -Text
            ask_lines/4,                % +What, +Game, +Advised, -Lines
            with_move/4,                % +Game, +Event, +Line, -Lines
            show_hint/3                 % +Game, +Words, -Text
          ]).
:- use_module(library(apply), [maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, sum_list/2]).
:- use_module('../assistant/log', [log_banner/1, log_game/2]).
:- use_module('../assistant/log_head',
              [cards_listed/4, list_items/2, player_items/2, showing_named/2]).
:- use_module('../assistant/log_turn', [event_line/2, line_event/3]).
:- use_module('../chambers/clue/deck',
              [ card_lexicon/2, card_name/3, check_kind/1, check_players/2, custom_deck/3,
                deck_cards/2, deck_kinds/2, deck_showing/2, edition_deck/2, edition_named/2,
                player_lexicon/3, trio_named/4 ]).
:- use_module('../chambers/clue/names',
              [all_named/3, complain/2, lookup/3, named/3, text_tokens/2, text_words/2]).
:- use_module('../chambers/clue/notebook', [game_players/2, players_after/3]).
:- use_module('../chambers/clue/prose', [cards_phrase/4, sentence/2]).
:- use_module('../chambers/clue/rivals', [best_to_show/4]).
:- use_module('../chambers/clue/sheet', [current_room/2]).
:- use_module(screen, [printable/2, show_paragraphs/1]).

/** <module> The Clue assistant's questions

Each series of questions ends in lines for the log. The end of the input, or
`quit`, throws `clue_quit`. `cancel`, or an empty answer with no default, throws
`clue_cancel`.
*/

:- meta_predicate ask_until(+, +, 2, -).

%!  ask_line(+Prompt, -Line:string) is det.
%
%   Line is the answer, without the full stop that a Prolog user may add.

ask_line(Raw, Line) :-
    printable(Raw, Prompt),
    (   stream_property(user_input, tty(true))
    ->  prompt1(Prompt)
    ;   format("~w", [Prompt])
    ),
    flush_output,
    read_string(user_input, "\n", "\r\t .", End, Line),
    (   stream_property(user_input, tty(true))
    ->  true
    ;   nl
    ),
    (   ( End =:= -1, Line == "" ; text_words(Line, [quit]) )
    ->  throw(clue_quit)
    ;   true
    ).

%!  ask_until(+Prompt, +Default, :Read, -Value) is det.
%
%   Ask until Read makes Value of the answer. Default is text, `none`, or
%   `needed` to ask again rather than cancel.

ask_until(Prompt, Default, Read, Value) :-
    (   memberchk(Default, [none, needed])
    ->  format(atom(Full), "~w ", [Prompt])
    ;   format(atom(Full), "~w [~w] ", [Prompt, Default])
    ),
    ask_line(Full, Line),
    (   ( Line == "", Default == none ; text_words(Line, [cancel]) )
    ->  throw(clue_cancel)
    ;   Line == "", Default \== needed
    ->  Answer = Default
    ;   Answer = Line
    ),
    (   catch(call(Read, Answer, Found), echoes_error(input, Message), ( say_fault(Message), fail ))
    ->  Value = Found
    ;   ask_until(Prompt, Default, Read, Value)
    ).

%!  say(+Format, +Arguments) is det.
%!  say(+Style, +Format, +Arguments) is det.
%!  say_fault(+Message) is det.
%
%   Print a paragraph, in one of the styles of screen.pl.

say(Format, Arguments) :-
    say(plain, Format, Arguments).

say(Style, Format, Arguments) :-
    format(string(Text), Format, Arguments),
    show_paragraphs([Style-Text]).

say_fault(Message) :-
    sentence(Message, Text),
    say(refusal, "~w", [Text]).

                 /*******************************
                 *          SETTING UP          *
                 *******************************/

%!  ask_head(-Text) is det.
%
%   Text is the head of a new log.

ask_head(Text) :-
    ask_until("Edition (classic, uk, orchid, master detective, custom)?", "classic",
              edition_named, Edition),
    ask_deck(Edition, Deck, DeckLines),
    ask_until("Players in turn order, with commas between?", needed, read_players(Deck),
              Players),
    Players = [First|_],
    ask_until("Which of them are you?", First, read_player(Players, First), Me),
    ask_until("Any cards face up?", "none", read_cards(Deck), FaceUp),
    log_banner(Banner),
    field_line(edition, [Edition], EditionLine),
    field_line(me, [Me], MeLine),
    findall(Line, ( FaceUp \== [], field_line('face up', FaceUp, Line) ), FaceUpLines),
    append([[Banner, EditionLine], DeckLines, [PlayersLine, MeLine], FaceUpLines, [HandLine]],
           Lines),
    ask_sizes(Deck, FaceUp, Players, PlayersLine),
    ask_until("Your cards?", needed, read_hand(Deck, Lines, HandLine), Text).

ask_deck(Edition, Deck, Lines) :-
    (   edition_deck(Edition, Deck)
    ->  Lines = []
    ;   ask_until("The suspects, with commas between?", needed, read_kind(suspect), Who),
        ask_until("The weapons?", needed, read_kind(weapon), What),
        ask_until("The rooms?", needed, read_rooms(Who, What), Where),
        ask_until("Who answers a suggestion: the first who can, or all?", "first", showing_named,
                  Showing),
        custom_deck([suspect-Who, weapon-What, room-Where], Showing, Deck),
        maplist(field_line, [suspects, weapons, rooms, showing], [Who, What, Where, [Showing]],
                Lines)
    ).

read_kind(Kind, Text, Names) :-
    list_items(Text, Names),
    check_kind(Kind-Names).

read_rooms(Who, What, Text, Where) :-
    read_kind(room, Text, Where),
    custom_deck([suspect-Who, weapon-What, room-Where], first, _).

read_players(Deck, Text, Players) :-
    player_items(Text, Players),
    check_players(Deck, Players).

read_player(Players, Me, Text, Player) :-
    player_lexicon(Players, Me, Lexicon),
    text_words(Text, Words),
    named(Lexicon, Words, Player).

read_cards(Deck, Text, Cards) :-
    cards_listed(Deck, Text, [], Cards).

% The first players get the odd cards, as they do from a dealer who sits last.
ask_sizes(Deck, FaceUp, Players, Line) :-
    deck_cards(Deck, Cards),
    maplist(length, [Cards, FaceUp, Players], [All, Open, Count]),
    Dealt is All - 3 - Open,
    findall(Size, ( between(1, Count, Seat), Size is (Dealt + Count - Seat) // Count ), Usual),
    atomic_list_concat(Usual, ' ', Default),
    (   Dealt mod Count =:= 0
    ->  Sizes = Usual
    ;   ask_until("How many cards has each, in that order?", Default, read_sizes(Count, Dealt),
                  Sizes)
    ),
    maplist(sized_name, Players, Sizes, Sized),
    field_line(players, Sized, Line).

read_sizes(Count, Dealt, Text, Sizes) :-
    text_words(Text, Words),
    (   length(Words, Count),
        maplist(atom_number, Words, Sizes),
        maplist(integer, Sizes),
        sum_list(Sizes, Dealt)
    ->  true
    ;   complain("give ~d numbers that add up to ~d", [Count, Dealt])
    ).

sized_name(Player, Size, Sized) :-
    format(string(Sized), "~w ~d", [Player, Size]).

read_hand(Deck, Lines, HandLine, Answer, Text) :-
    read_cards(Deck, Answer, Hand),
    field_line(hand, Hand, HandLine),
    atomic_list_concat(Lines, '\n', Text),
    catch(log_game(Text, _), log_fault(_, Message), complain("~w", [Message])).

field_line(Key, Items, Line) :-
    atomic_list_concat(Items, ', ', Value),
    format(string(Line), "~w: ~w", [Key, Value]).

                 /*******************************
                 *            TURNS             *
                 *******************************/

%!  ask_lines(+What, +Game, +Advised, -Lines) is det.
%
%   Lines record one `move`, `mine` (my suggestion, by default the trio Advised),
%   `theirs`, `accusation` or `glimpse`. They may also complete a turn that was
%   typed without its result: suggested(Player, Trio) or accused(Player, Trio).

ask_lines(move, Game, _, [Line]) :-
    Game = game(_, _, Me, _),
    ask_event("Which room?", none, Game, "~w moves to "-[Me], Event),
    event_line(Event, Line).
ask_lines(mine, Game, Advised, Lines) :-
    Game = game(_, _, Me, _),
    cards_phrase(Game, ',', Advised, Default),
    current_room(Game, Room),
    ask_until("Your three cards?", Default, read_trio(Game, Room), Trio),
    ask_lines(suggested(Me, Trio), Game, Advised, Lines).
ask_lines(theirs, Game, Advised, Lines) :-
    next_player(Game, Next),
    ask_player("Who suggested?", Next, Game, Player),
    ask_until("Which three cards?", none, read_trio(Game, anywhere), Trio),
    ask_lines(suggested(Player, Trio), Game, Advised, Lines).
ask_lines(suggested(Player, Trio), Game, _, Lines) :-
    Game = game(_, _, Me, _),
    (   Player \== Me, my_choices(Game, Trio, Choices), Choices = [_, _|_]
    ->  showing_advice(Game, Player, Choices, Advice),
        say(note, "~w", [Advice])
    ;   true
    ),
    ask_answers(Game, Player, Trio, Line),
    with_move(Game, suggests(Player, Trio, _), Line, Lines).
ask_lines(accused(Player, Trio), Game, _, [Line]) :-
    ask_event("Right or wrong?", "wrong", Game, "~w accuses ~w, ~w, ~w: "-[Player|Trio], Event),
    event_line(Event, Line).
ask_lines(accusation, Game, _, [Line]) :-
    ask_player("Who accused wrongly?", none, Game, Player),
    ask_until("Which three cards?", none, read_trio(Game, anywhere), Trio),
    event_line(accuses(Player, Trio, wrong), Line).
ask_lines(glimpse, Game, _, [Line]) :-
    ask_player("Whose card did you see?", none, Game, Player),
    ask_event("Which card?", none, Game, "~w has "-[Player], Event),
    event_line(Event, Line).

%!  with_move(+Game, +Event, +Line, -Lines) is det.
%
%   Lines end in Line, which records Event. To suggest another room I must have moved there.

with_move(Game, Event, Line, Lines) :-
    Game = game(_, _, Me, _),
    current_room(Game, Room),
    (   Event = suggests(Me, [_, _, Named], _), \+ memberchk(Room, [anywhere, Named])
    ->  event_line(moves(Me, Named), Move),
        Lines = [Move, Line]
    ;   Lines = [Line]
    ).

ask_player(Prompt, Default, Game, Player) :-
    Game = game(_, _, Me, _),
    game_players(Game, Players),
    ask_until(Prompt, Default, read_player(Players, Me), Player).

% The answer completes a line, which the log's own reader then judges.
ask_event(Prompt, Default, Game, Format-Arguments, Event) :-
    format(string(Start), Format, Arguments),
    ask_until(Prompt, Default, read_rest(Game, Start), Event).

read_rest(Game, Start, Text, Event) :-
    string_concat(Start, Text, Line),
    line_event(Game, Line, Event).

% The room that I am in may be left out.
read_trio(game(Deck, _, _, _), Room, Text, Trio) :-
    card_lexicon(Deck, Lexicon),
    text_tokens(Text, Typed),
    (   Room \== anywhere,
        catch(all_named(Lexicon, Typed, [Who, What]), echoes_error(input, _), fail),
        deck_kinds(Deck, [_, _, _-Rooms]),
        \+ memberchk(Who, Rooms),
        \+ memberchk(What, Rooms)
    ->  text_words(Room, Place),
        append(Typed, [','|Place], Tokens)
    ;   Tokens = Typed
    ),
    trio_named(Deck, Lexicon, Tokens, Trio).

ask_answers(Game, Player, Trio, Line) :-
    Game = game(Deck, _, _, _),
    (   deck_showing(Deck, all)
    ->  Prompt = "Who showed a card (names with commas between, or nobody)?"
    ;   Prompt = "Who showed a card (a name, or nobody)?"
    ),
    Trio = [Who, What, Where],
    ask_event(Prompt, none, Game, "~w suggests ~w, ~w, ~w: "-[Player, Who, What, Where],
              suggests(_, _, Given)),
    maplist(seen_card(Game, Player, Trio), Given, Answers),
    event_line(suggests(Player, Trio, Answers), Line).

seen_card(Game, Asker, Trio, Shower-Given, Shower-Card) :-
    Game = game(Deck, _, Me, _),
    my_choices(Game, Trio, Choices),
    (   Given \== unseen
    ->  Card = Given
    ;   Asker == Me
    ->  format(string(Prompt), "Which card did ~w show?", [Shower]),
        ask_until(Prompt, none, read_shown(Deck, Trio), Card)
    ;   Shower == Me, Choices = [Only]
    ->  Card = Only
    ;   Shower == Me, Choices \== []
    ->  best_to_show(Game, Asker, Choices, Best-_),
        card_name(Deck, Best, Default),
        ask_until("Which card did you show?", Default, read_shown(Deck, Choices), Card)
    ;   Card = unseen
    ).

read_shown(Deck, Choices, Text, Card) :-
    (   catch(read_cards(Deck, Text, [Card]), echoes_error(input, _), fail),
        memberchk(Card, Choices)
    ->  true
    ;   cards_phrase(game(Deck, _, _, _), or, Choices, Names),
        complain("it was ~w", [Names])
    ).

%!  show_hint(+Game, +Words, -Text) is det.
%
%   Words name a player and the cards asked for. Text says which one to show.

show_hint(Game, Words, Text) :-
    Game = game(Deck, _, Me, _),
    game_players(Game, Players),
    player_lexicon(Players, Me, Lexicon),
    (   append(Who, [Word|More], Words), lookup(Lexicon, Who, Asker)
    ->  atomic_list_concat([Word|More], ' ', Asked),
        read_cards(Deck, Asked, Cards)
    ;   complain("name the player who asks, and then the cards", [])
    ),
    (   my_choices(Game, Cards, Choices), Choices \== []
    ->  showing_advice(Game, Asker, Choices, Text)
    ;   Text = "You hold none of those."
    ).

showing_advice(Game, Asker, Choices, Text) :-
    best_to_show(Game, Asker, Choices, Card-Reason),
    cards_phrase(Game, or, [Card], Name),
    format(string(Text), "If it comes to you, show ~w: ~w.", [Name, Reason]).

my_choices(game(_, _, Me, Entries), Trio, Choices) :-
    memberchk(_-hand(Me, Hand), Entries),
    findall(Card, ( member(Card, Trio), memberchk(Card, Hand) ), Choices).

next_player(Game, Next) :-
    Game = game(_, _, Me, Entries),
    game_players(Game, Players),
    last(Players, Dealer),
    findall(Player, member(_-suggests(Player, _, _), Entries), Askers),
    last([Dealer|Askers], Latest),
    players_after(Players, Latest, Others),
    (   member(Next, Others), Next \== Me, \+ memberchk(_-accuses(Next, _, wrong), Entries)
    ->  true
    ;   Next = Latest
    ).
