# Tab completion for campaign, in fish.
function _campaign_completion
    set -l line (commandline -cp | string collect)
    for answer in (env _CAMPAIGN_COMPLETE=fish_complete COMP_WORDS="$line" campaign 2>/dev/null)
        set -l parts (string split -m 1 , -- $answer)
        if test $parts[1] = file
            __fish_complete_path (commandline -ct)
        else
            printf '%s\n' $parts[2]
        end
    end
end

complete --command campaign --no-files --keep-order --arguments '(_campaign_completion)'
