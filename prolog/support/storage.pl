:- module(storage,
          [ data_folder/2,              % +Sub, -Folder
            write_atomically/2,         % +File, +Text
            write_atomically/3,         % +File, +Text, +Model
            append_text/2,              % +File, +Text
            read_text_file/3,           % +File, +MaxBytes, -Text
            lasting_file/1,             % +File
            product_file/2              % +Relative, -File
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(text_bytes, [utf8_text/2]).
:- autoload(library(filesex), [chmod/2, make_directory_path/1]).
:- autoload(decoding, [python_decoding/2]).

/** <module> The user's files

Failures are thrown as echoes_error(Kind, Message), with a message that names
the file.
*/

%!  data_folder(+Sub, -Folder:atom) is det.
%
%   Folder is Sub in `$ECHOES_HOME`, or else in the platform's folder for
%   user data. It is made by the first write to it.

data_folder(Sub, Folder) :-
    home(Home),
    atomic_list_concat([Home, Sub], /, Folder).

home(Home) :-
    (   setting('ECHOES_HOME', Home)
    ->  true
    ;   platform_data(Data),
        atom_concat(Data, '/echoes', Home)
    ).

platform_data(Data) :-
    (   current_prolog_flag(windows, true),
        setting('LOCALAPPDATA', Data)
    ->  true
    ;   current_prolog_flag(apple, true)
    ->  expand_file_name('~/Library/Application Support', [Data])
    ;   setting('XDG_DATA_HOME', Data)
    ->  true
    ;   expand_file_name('~/.local/share', [Data])
    ).

setting(Name, Value) :-
    getenv(Name, Value),
    Value \== ''.

%!  product_file(+Relative, -File:atom) is det.
%
%   File is a file that ships with the game, given relative to `prolog/`.

product_file(Relative, File) :-
    module_property(storage, file(Here)),
    atom_concat('../', Relative, FromHere),
    absolute_file_name(FromHere, File, [relative_to(Here)]).

%!  write_atomically(+File, +Text) is det.
%!  write_atomically(+File, +Text, +Model) is det.
%
%   File holds Text as UTF-8, or on any failure is as it was before: the text
%   goes to a temporary file, which is then renamed. A symbolic link stays a
%   link, and a file keeps its permissions, or takes those of the file Model.

write_atomically(File, Text) :-
    write_atomically(File, Text, File).

write_atomically(File, Text, Model) :-
    catch(( ( read_link(File, _, Target) -> true ; Target = File ),
            temporary_beside(Target, Temporary),
            call_cleanup(replace(Target, Temporary, Text, Model), discard(Temporary))
          ),
          error(_, Context),
          file_error(storage, File, "cannot write it", Context)).

% Its name is not made from the file's, which may be as long as a name can be.
temporary_beside(File, Temporary) :-
    file_directory_name(File, Folder),
    (   exists_directory(Folder)
    ->  true
    ;   make_directory_path(Folder)
    ),
    current_prolog_flag(pid, Process),
    flag(storage_writes, Count, Count + 1),
    format(atom(Temporary), "~w/echoes-~d-~d.tmp", [Folder, Process, Count]).

discard(File) :-
    catch(delete_file(File), error(_, _), true).

replace(File, Temporary, Text, Model) :-
    open(Temporary, write, Out, [encoding(utf8), newline(posix)]),
    % A full disk may show only on closing, so that error must not be lost.
    catch(( copy_permissions(Model, Temporary), write(Out, Text) ),
          Error,
          ( close(Out, [force(true)]), throw(Error) )),
    close(Out),
    rename_file(Temporary, File).

% library(filesex) can read a mode, but does not export that.
copy_permissions(From, To) :-
    (   exists_file(From)
    ->  chmod(To, 0o600),
        files_ex:file_mode_(From, Mode),
        Permissions is Mode /\ 0o777,
        chmod(To, Permissions)
    ;   true
    ).

%!  append_text(+File, +Text) is det.
%
%   File ends with Text. On a failure it may end with a part of it.

append_text(File, Text) :-
    catch(setup_call_cleanup(open(File, append, Out, [encoding(utf8), newline(posix)]),
                             ( write(Out, Text), flush_output(Out) ),
                             close(Out, [force(true)])),
          error(_, Context),
          file_error(storage, File, "cannot write it", Context)).

%!  lasting_file(+File) is semidet.
%
%   File is an ordinary file, which its name will find again: not a pipe, nor
%   a name for one of this process's streams.

lasting_file(File) :-
    exists_file(File),
    \+ ( member(Start, ['/dev/std', '/dev/fd/', '/proc/']), sub_atom(File, 0, _, _, Start) ).

%!  read_text_file(+File, +MaxBytes, -Text:string) is det.
%
%   Text is the content of File, which may be a pipe, with plain newlines.
%   Python is asked to decode whatever is not UTF-8.

read_text_file(File, MaxBytes, Text) :-
    (   exists_directory(File)
    ->  file_error(input, File, "it is a folder, not a file", none)
    ;   access_file(File, exist)
    ->  true
    ;   file_error(input, File, "there is no such file", none)
    ),
    catch(file_text(File, MaxBytes, Reply),
          error(_, Context),
          file_error(input, File, "cannot read it", Context)),
    (   Reply = refused(Cause)
    ->  file_error(input, File, Cause, none)
    ;   Reply = text(Decoded),
        plain_newlines(Decoded, Text)
    ).

file_text(File, MaxBytes, Reply) :-
    TooMany is MaxBytes + 1,
    setup_call_cleanup(open(File, read, In, [type(binary)]),
                       read_string(In, TooMany, Bytes),
                       close(In)),
    (   string_length(Bytes, TooMany)
    ->  format(string(Cause), "it is larger than the limit of ~D bytes", [MaxBytes]),
        Reply = refused(Cause)
    ;   \+ sub_string(Bytes, _, _, _, "\0\"),
        ( string_concat("\xEF\\xBB\\xBF\", Unmarked, Bytes) -> true ; Unmarked = Bytes ),
        utf8_text(Unmarked, Text)
    ->  Reply = text(Text)
    ;   python_decoding(Bytes, Reply)
    ).

plain_newlines(Text0, Text) :-
    (   sub_string(Text0, _, _, _, "\r")
    ->  atomic_list_concat(Lines, '\r\n', Text0),
        atomic_list_concat(Lines, '\n', Unix),
        atomic_list_concat(OldMacLines, '\r', Unix),
        atomic_list_concat(OldMacLines, '\n', Plain),
        atom_string(Plain, Text)
    ;   Text = Text0
    ).

file_error(Kind, File, Cause, Context) :-
    (   nonvar(Context),
        Context = context(_, Detail),
        atomic(Detail)
    ->  format(string(Message), "~w: ~w (~w)", [File, Cause, Detail])
    ;   format(string(Message), "~w: ~w", [File, Cause])
    ),
    throw(echoes_error(Kind, Message)).
