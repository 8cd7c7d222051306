//! What ends a session, and all that ends with it.

use futures_util::future::join_all;
use madang_blackbox::{Client, Json, Lobby, Method, Player, Reply, Service, TestApp};
use madang_blackbox::{eventually, json};

use super::{PASSWORD, keys::refusals, log_in, log_out, refresh, register};

async fn another_device(client: &Client) -> Player {
    client.signed_in(&log_in(client, "minji", PASSWORD).await.expect_ok())
}

async fn expect_ended(device: &Player, lobby: &Lobby, case: &str) {
    let is_out = async || (refusals(device, lobby).await == ["invalid_token"; 3]).then_some(());
    eventually(&format!("every service to hear of {case}"), is_out).await;
    device.delete("/me").await.expect_problem(401, "invalid_token");
    refresh(device, &device.refresh_token).await.expect_problem(401, "invalid_refresh_token");
}

#[tokio::test]
async fn a_session_ends_in_every_service_and_on_its_sockets() {
    let app = TestApp::builder().nodes(Service::Game, 2).start().await;
    let (client, [owner, bystander]) = (app.anonymous(), app.players().await);
    register(&owner, "minji").await.expect_ok();
    let lobby = Lobby::gather(&[owner.clone(), bystander.clone()], json!({})).await;
    let (owners, bystanders) = (owner.socket(&lobby.id).await, bystander.socket(&lobby.id).await);
    let chat = json!({"type": "chat", "channel": "table", "text": "still here"});

    for case in ["a sign-out", "a reused token", "a new password", "a reset"] {
        let device = another_device(&client).await;
        // One of the nodes passes its socket on to the other.
        let nodes = app.direct(Service::Game);
        let open = async |node: &Client| node.with_token(&device.token).socket(&lobby.id).await;
        let sockets = join_all(nodes.iter().map(open)).await;

        match case {
            "a sign-out" => _ = log_out(&client, &device.refresh_token).await.expect_ok(),
            "a reused token" => {
                let next = refresh(&client, &device.refresh_token).await.expect_ok();
                refresh(&client, next["refresh_token"].text()).await.expect_ok();
                refresh(&client, &device.refresh_token).await.expect_status(401);
            }
            "a new password" => {
                owners.play(chat.clone()).await;
                let change = json!({"current_password": PASSWORD, "password": PASSWORD});
                let after = owner.post("/auth/password", change).await.expect_ok();
                assert_eq!(owners.closed().await, 4401);
                client.signed_in(&after).socket(&lobby.id).await.play(chat.clone()).await;
            }
            _ => _ = app.admin(&["reset-password", &owner.id]).await.unwrap(),
        }

        for socket in sockets {
            assert_eq!(socket.closed().await, 4401, "{case}");
        }
        expect_ended(&device, &lobby, case).await;
        bystanders.play(chat.clone()).await;
    }
}

#[tokio::test]
async fn sign_outs_at_the_same_moment_all_count_and_outlast_a_restart() {
    let mut app = TestApp::builder().nodes(Service::Room, 2).start().await;
    let guests = app.guests(12).await;

    let replies = join_all(guests.iter().map(|it| log_out(it, &it.refresh_token))).await;

    replies.into_iter().for_each(|reply| drop(reply.expect_status(204)));
    app.restart(Service::Ranking).await;
    for guest in &guests {
        guest.get("/matches/nothing").await.expect_problem(401, "invalid_token");
    }
}

#[tokio::test]
async fn a_password_sent_with_a_deletion_must_be_right() {
    let app = TestApp::start().await;
    let player = app.guest("민지").await;
    register(&player, "minji").await.expect_ok();
    let delete = |password: &str| {
        Reply::to(player.request(Method::DELETE, "/me").json(&json!({"password": password})))
    };

    for wrong in ["a wrong guess", ""] {
        delete(wrong).await.expect_problem(403, "wrong_password");
    }

    player.get("/me").await.expect_ok();
    delete(PASSWORD).await.expect_status(204);
}
